package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** Says on which steps a ship looks around, so that only a few ships do on each. */
@Component
public record Radar(int phase) {}
