package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** The ship wanders until it sees an enemy. */
@Component
public record Patrolling() implements Tactic {}
