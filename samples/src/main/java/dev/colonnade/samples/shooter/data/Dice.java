package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** An entity's own random state, so that its luck does not depend on who rolled before it. */
@Component
public record Dice(long state) {}
