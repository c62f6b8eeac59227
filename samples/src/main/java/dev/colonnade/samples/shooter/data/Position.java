package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** Where an entity is. The arena reaches from 0 to {@link Arena#side()} on both axes. */
@Component
public record Position(float x, float y) {}
