/** Exact copies of a world in memory. */
@NullMarked
package dev.colonnade.internal.snapshot;

import org.jspecify.annotations.NullMarked;
