package dev.colonnade;

import org.jspecify.annotations.Nullable;

/**
 * Reaches one component on any entity, in constant time.
 *
 * <p>Each view that it returns is a separate one, bound to its entity until the system ends or the
 * structure changes.
 *
 * @param <X> a component for copies, its view to read in place, or its mutable view to write
 */
public interface Lookup<X> {
  /** Whether the entity is alive and has the component. */
  boolean has(Entity entity);

  /**
   * The entity's component.
   *
   * @throws IllegalStateException if the entity is dead or lacks the component
   */
  X get(Entity entity);

  /**
   * The entity's component, or null if it is absent or the entity is dead or {@link Entity#NONE}.
   */
  @Nullable X find(Entity entity);
}
