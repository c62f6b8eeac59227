/** The flock on a hand-written grid, which is the yardstick for {@code Nearby}. */
@NullMarked
package dev.colonnade.benchmarks.colonnade.gridflock;

import org.jspecify.annotations.NullMarked;
