package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** A status effect: the ship's afterburner is lit. */
@Component(sparse = true)
public record Boosted(float seconds) {}
