package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** How an entity is drawn. Higher layers cover lower ones. */
@Component
public record Sprite(Shape shape, int layer) {}
