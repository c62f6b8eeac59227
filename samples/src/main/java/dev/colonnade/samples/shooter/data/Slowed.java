package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** A status effect: the ship flies at a part of its speed. */
@Component(sparse = true)
public record Slowed(float seconds) {}
