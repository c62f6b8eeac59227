package dev.colonnade.samples.shooter.data;

import dev.colonnade.Entity;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.SortedBy;
import org.jspecify.annotations.Nullable;

/** What a renderer needs to place an entity. A query gives them from the lowest layer up. */
@Row
@SortedBy(component = Sprite.class, field = "layer")
public record Drawable(
    Entity entity,
    Sprite sprite,
    Position at,
    @Maybe @Nullable Velocity velocity,
    @Maybe @Nullable Course course) {}
