/** Indexes that find entities by value, by link and by position. */
@NullMarked
package dev.colonnade.internal.index;

import org.jspecify.annotations.NullMarked;
