package dev.colonnade.samples.shooter.data;

import dev.colonnade.Entity;
import dev.colonnade.annotations.Event;

/** A bullet struck a ship. Both are alive until later in the step. */
@Event
public record Hit(Entity bullet, Entity ship) {}
