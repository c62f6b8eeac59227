package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Resource;

/**
 * How many more deaths the battle may cause before it is ahead of {@link Arena#deathsPerSecond()}.
 */
@Resource
public record Allowance(double deaths) {}
