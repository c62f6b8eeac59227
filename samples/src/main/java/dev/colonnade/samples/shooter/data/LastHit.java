package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** The step on which a bullet last struck the ship, or 0. */
@Component
public record LastHit(long tick) {}
