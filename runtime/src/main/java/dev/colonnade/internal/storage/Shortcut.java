package dev.colonnade.internal.storage;

import org.jspecify.annotations.Nullable;

/**
 * A storage's quickest way to repeat a direct add or removal. It learns from the changes that take
 * the full path. Each attempt takes the user's unchecked arguments, and either does exactly what
 * the full path would, or does nothing and returns false.
 */
public interface Shortcut {
  /** Leaves every change to the full path. */
  Shortcut NONE = new Shortcut() {};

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
