package dev.colonnade.samples.shooter.data;

import dev.colonnade.Entity;
import dev.colonnade.annotations.Component;

/** The ship chases an enemy and fires. */
@Component
public record Attacking(Entity target) implements Tactic {}
