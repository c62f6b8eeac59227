/** Copies of a world's state that belong to no layout, and the differences between two of them. */
@NullMarked
package dev.colonnade.internal.difference;

import org.jspecify.annotations.NullMarked;
