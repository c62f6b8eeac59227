package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** How far a {@link Gun} is toward its next shot. It fires at 1. */
@Component
public record Reload(float progress) {}
