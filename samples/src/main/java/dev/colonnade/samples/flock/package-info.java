/** A flock of boids, steered by parallel systems through a spatial grid. */
@NullMarked
package dev.colonnade.samples.flock;

import org.jspecify.annotations.NullMarked;
