package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Resource;

/** The length of the square battlefield's side, and the population and death rate to hold. */
@Resource
public record Arena(float side, int population, double deathsPerSecond) {}
