package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** The direction, of length 1, in which a ship wants to fly and its gun points. */
@Component
public record Course(float dx, float dy) {}
