package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** Marks a ship that the player hit on this step. If it dies now, the player scores. */
@Component(oneFrame = true)
public record StruckByPlayer() {}
