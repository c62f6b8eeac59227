/** What programs use: the {@link dev.colonnade.World} and the parameters of systems. */
@NullMarked
package dev.colonnade;

import org.jspecify.annotations.NullMarked;
