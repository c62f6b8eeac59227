package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** A ship is destroyed when its points run out. */
@Component
public record Health(int points, int max) {}
