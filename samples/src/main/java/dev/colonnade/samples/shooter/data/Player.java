package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** Marks the ship that the {@link Controls} fly. */
@Component
public record Player() {}
