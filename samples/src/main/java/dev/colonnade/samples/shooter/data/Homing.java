package dev.colonnade.samples.shooter.data;

import dev.colonnade.Entity;
import dev.colonnade.annotations.Component;

/** Turns a bullet toward a ship for as long as that ship lives. */
@Component
public record Homing(Entity target) {}
