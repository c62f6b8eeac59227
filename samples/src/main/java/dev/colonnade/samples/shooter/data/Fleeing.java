package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** The ship keeps away from enemies until it is repaired. */
@Component
public record Fleeing() implements Tactic {}
