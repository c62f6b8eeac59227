package dev.colonnade.internal.schedule;

import dev.colonnade.Time;

/**
 * What all the systems of one step share.
 *
 * @param stamp the change stamp from which its entries' stamps count
 * @param metered whether runs are measured
 */
record Step(Time time, long stamp, boolean metered) {}
