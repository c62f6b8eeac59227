package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** Mounts a gun on the parent entity, this far ahead of its centre and to the left. */
@Component
public record Turret(float ahead, float left) {}
