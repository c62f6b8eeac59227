package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** Restores the player's health when picked up. */
@Component
public record RepairKit(int points) {}
