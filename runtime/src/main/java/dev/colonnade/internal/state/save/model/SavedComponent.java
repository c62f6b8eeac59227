package dev.colonnade.internal.state.save.model;

/**
 * One component of all the entities that have it.
 *
 * @param values a row for each owner
 * @param definedAtRunTime whether {@code World.define} made it
 * @param owners ascending positions in {@link SavedIds#alive()}
 */
@SuppressWarnings("ArrayRecordComponent")
public record SavedComponent(SavedValue values, boolean definedAtRunTime, int[] owners) {
  public String name() {
    return values.name();
  }
}
