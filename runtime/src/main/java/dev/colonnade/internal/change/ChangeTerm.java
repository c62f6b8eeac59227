package dev.colonnade.internal.change;

import dev.colonnade.internal.component.ComponentInfo;

/**
 * One class of an {@code @Added} or {@code @Changed} filter.
 *
 * @param component the component or family
 * @param added whether only gaining it counts
 */
public record ChangeTerm(ComponentInfo component, boolean added) {}
