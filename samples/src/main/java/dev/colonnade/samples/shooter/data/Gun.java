package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** What a ship fires, and how often compared with other ships. */
@Component
public record Gun(Ammo ammo, int damage, float rate) {}
