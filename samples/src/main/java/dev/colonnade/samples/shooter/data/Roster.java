package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Resource;

/** The random state and the callsign with which the next wave begins. */
@Resource
public record Roster(long seed, int nextCallsign) {}
