package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** Damages the first ship of the other team that it touches. */
@Component
public record Bullet(Ammo ammo, int damage, boolean byPlayer) {}
