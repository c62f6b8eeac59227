/** Records what reaches a world from outside, and plays it again. */
@NullMarked
package dev.colonnade.internal.save.replay;

import org.jspecify.annotations.NullMarked;
