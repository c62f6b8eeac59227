package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** The circle in which bullets strike a ship. */
@Component
public record Hitbox(float radius) {}
