package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Resource;

/**
 * What holds the battle to {@link Arena#deathsPerSecond()}.
 *
 * @param deaths how many more deaths the battle may cause before it is ahead of that rate
 * @param tempo the shots per second of a computer pilot whose {@link Gun#rate()} is 1
 */
@Resource
public record Allowance(double deaths, float tempo) {}
