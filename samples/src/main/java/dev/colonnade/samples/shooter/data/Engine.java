package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** A ship's cruising speed, and how quickly its velocity follows its {@link Course}, per second. */
@Component
public record Engine(float speed, float agility) {}
