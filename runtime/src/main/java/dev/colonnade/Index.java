package dev.colonnade;

import java.util.List;

/**
 * Finds entities by the value of a component. Take it as a parameter, or get it from {@link
 * World#index}.
 *
 * <p>A system sees it as it was when the system started. It hides {@link Disabled} entities, and
 * gives its results in order of {@link Entity#index}. Two values are the same if their fields are
 * equal.
 *
 * @param <C> an enum component, or a value component with no mutable field
 */
public interface Index<C> {
  /** The entities that have this value, in a list that never changes. */
  List<Entity> all(C value);

  /** How many entities have this value, in constant time. */
  int count(C value);

  /** The first entity that has this value, or {@link Entity#NONE}, in constant time. */
  Entity find(C value);
}
