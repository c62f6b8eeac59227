package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** Leaves a {@link Blast} behind when the entity goes. */
@Component
public record Explosive(float radius) {}
