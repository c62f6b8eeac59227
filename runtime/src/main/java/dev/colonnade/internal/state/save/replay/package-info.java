/** Records what reaches a world from outside, and plays it again. */
@NullMarked
package dev.colonnade.internal.state.save.replay;

import org.jspecify.annotations.NullMarked;
