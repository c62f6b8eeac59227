/** Running systems, on one thread or several. */
@NullMarked
package dev.colonnade.internal.schedule;

import org.jspecify.annotations.NullMarked;
