package dev.colonnade;

import dev.colonnade.internal.util.Arguments;

/**
 * The current entity of a system or hook, read in place. Unlike an {@link Entity} parameter it is
 * never allocated for each entity, however large the method is and on any virtual machine.
 *
 * <pre>{@code
 * @ForEach
 * static void expire(EntityView self, LifetimeView life, Commands commands) {
 *   if (life.seconds() <= 0) commands.despawn(self.get());
 * }
 * }</pre>
 *
 * <p>It is valid until the method returns. Keep the handle from {@link #get}, not the view.
 */
public interface EntityView {
  /** A view that belongs to no world, for calling a system in a test. */
  static EntityView of(Entity entity) {
    return new FixedEntityView(Arguments.id(entity));
  }

  /** As {@link Entity#id}. */
  long id();

  /** As {@link Entity#index}. */
  default int index() {
    return (int) id();
  }

  /** Whether this is that entity. */
  default boolean is(Entity entity) {
    return id() == Arguments.id(entity);
  }

  /** A handle, which can be kept. */
  default Entity get() {
    return new Entity(id());
  }
}
