/** When components and the structure last changed. */
@NullMarked
package dev.colonnade.internal.change;

import org.jspecify.annotations.NullMarked;
