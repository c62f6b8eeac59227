package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** A status effect: the ship keeps losing health. */
@Component(sparse = true)
public record Burning(float seconds) {}
