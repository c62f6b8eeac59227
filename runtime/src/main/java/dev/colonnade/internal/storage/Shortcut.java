package dev.colonnade.internal.storage;

import org.jspecify.annotations.Nullable;

/**
 * A storage's quickest way to repeat a direct change. It learns from the changes that take the full
 * path. Each attempt takes the user's unchecked arguments, and either does exactly what the full
 * path would, or does nothing and says so.
 */
public interface Shortcut {
  /** Leaves every change to the full path. */
  Shortcut NONE = new Shortcut() {};

  /** Spawns with the first {@code count} values, which is not 0. Returns the new id, or else 0. */
  default long spawn(
      int count, @Nullable Object a, @Nullable Object b, @Nullable Object c, @Nullable Object d) {
    return 0;
  }

  default boolean add(long id, @Nullable Object value) {
    return false;
  }

  default boolean remove(long id, @Nullable Class<?> type) {
    return false;
  }

  /** Tells of a change that is about to take the full path, and fires no hook. */
  default void beforeSet(int location, Shape shape) {}

  /** As {@link #beforeSet}. */
  default void beforeRemove(int location, Slot slot) {}
}
