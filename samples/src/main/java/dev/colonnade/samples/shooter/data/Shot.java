package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Event;

/** A gun fired. */
@Event
public record Shot() {}
