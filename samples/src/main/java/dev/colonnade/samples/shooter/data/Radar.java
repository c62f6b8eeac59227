package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/**
 * Says when a pilot looks around. Phases differ, so only a few pilots do on any step.
 *
 * @param phase the pilot's step in each round of sweeps
 * @param lastSweep the step of the latest sweep, or 0
 */
@Component
public record Radar(int phase, long lastSweep) {}
