/** Takes a step more than once, and finds the system in which the runs part. */
@NullMarked
package dev.colonnade.internal.state.sync;

import org.jspecify.annotations.NullMarked;
