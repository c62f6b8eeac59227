package dev.colonnade.samples.shooter.data;

import dev.colonnade.Entity;
import dev.colonnade.annotations.Event;

/** A bullet struck a ship. */
@Event
public record Hit(Entity ship, Bullet bullet) {}
