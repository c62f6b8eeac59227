package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** Distance per second. */
@Component
public record Velocity(float dx, float dy) {}
