package dev.colonnade.inspector;

import dev.colonnade.internal.inspect.WorldCondition.Moment;

/**
 * Copies of the state on both sides of one step. They never change, so any thread may read them.
 */
record StepChanges(String schedule, long tick, Moment before, Moment after) {}
