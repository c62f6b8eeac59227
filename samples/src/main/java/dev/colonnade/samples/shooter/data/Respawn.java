package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Resource;

/** The time until the player returns; 0 while the player is alive. */
@Resource
public record Respawn(float seconds) {}
