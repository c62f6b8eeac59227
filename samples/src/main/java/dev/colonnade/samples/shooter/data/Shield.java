package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** Takes damage before {@link Health} does, and recharges. */
@Component
public record Shield(int points, int max) {}
