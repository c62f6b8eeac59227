package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** What the player scores for destroying the ship. */
@Component
public record Bounty(int points) {}
