package dev.colonnade.internal.schedule;

import dev.colonnade.Time;

/**
 * What all the systems of one step share.
 *
 * @param stamp the change stamp from which the stamps of its systems count
 * @param metered whether runs are measured
 * @param forced whether switches, conditions and intervals are ignored
 */
public record Step(Time time, long stamp, boolean metered, boolean forced) {}
