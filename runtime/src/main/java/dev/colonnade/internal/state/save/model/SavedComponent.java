package dev.colonnade.internal.state.save.model;

/**
 * One component of all the entities that have it.
 *
 * @param values a row for each owner
 * @param definedAtRunTime whether {@code World.define} made it
 * @param owners the entities that have it
 */
public record SavedComponent(SavedValue values, boolean definedAtRunTime, Owners owners) {
  public String name() {
    return values.name();
  }
}
