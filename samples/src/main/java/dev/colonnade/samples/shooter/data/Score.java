package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Resource;

/** The player's points, and the ships that the player has destroyed. */
@Resource
public record Score(long points, int kills) {}
