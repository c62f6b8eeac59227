package dev.colonnade.internal.storage;

/**
 * One class of an {@code @Added} or {@code @Changed} filter.
 *
 * @param slot the component or family
 * @param added whether only gaining it counts
 */
public record ChangeTerm(Slot slot, boolean added) {}
