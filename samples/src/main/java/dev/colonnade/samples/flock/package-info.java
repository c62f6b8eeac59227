/** A flock of boids, steered by parallel systems that find their neighbours with {@code Nearby}. */
@NullMarked
package dev.colonnade.samples.flock;

import org.jspecify.annotations.NullMarked;
