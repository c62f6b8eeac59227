package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** The time until an entity is despawned. */
@Component
public record Lifetime(float seconds) {}
