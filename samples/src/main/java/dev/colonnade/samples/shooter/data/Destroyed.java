package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Event;

/** A ship ran out of health, which earned the player this many points. */
@Event
public record Destroyed(int points) {}
