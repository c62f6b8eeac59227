package dev.colonnade.samples.flock;

import dev.colonnade.annotations.Row;

/** One boid, for queries. */
@Row
record Boid(PositionView at, VelocityView velocity) {}
