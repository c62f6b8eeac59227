package dev.colonnade;

import dev.colonnade.internal.util.Arguments;
import org.jspecify.annotations.Nullable;

/**
 * Reaches one component on any entity, in constant time.
 *
 * <p>Each view from {@link #get} or {@link #find} is a separate one, bound to its entity until the
 * system ends or the structure changes.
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

  /**
   * As {@link #find}, but on a lookup of views it returns one reused view, and so allocates nothing
   * on any virtual machine. The view is valid until this thread next calls {@code peek} on this
   * lookup.
   */
  default @Nullable X peek(Entity entity) {
    return peek(Arguments.id(entity));
  }

  /**
   * As {@link #peek(Entity)}, for the {@link Entity#id} of an entity. A view gives the id in an
   * entity field without making a handle: {@code healths.peek(attack.victimId())}.
   */
  default @Nullable X peek(long id) {
    return find(new Entity(id));
  }
}
