package dev.colonnade.internal.util;

import dev.colonnade.Entity;
import org.jspecify.annotations.Nullable;

/** Checks on what callers pass in. */
public final class Arguments {
  private Arguments() {}

  /** Returns a step length that is finite and not negative. */
  public static float delta(float delta) {
    if (!(delta >= 0 && delta < Float.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException(
          "The delta is "
              + delta
              + ". Pass the seconds since the last step: finite, and zero or more.");
    }
    return delta;
  }

  /** Refuses a negative number of entities. */
  public static void count(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("The count is " + count + ". Pass zero or more.");
    }
  }

  /** The error for any use of a world after {@code close}. */
  public static IllegalStateException closedWorld() {
    return new IllegalStateException(
        "This world is closed. Make a new one, or use clear() to empty a world and keep it.");
  }

  /** Returns {@code value}, or names the argument that is null. */
  public static <T> T present(@Nullable T value, String name) {
    if (value == null) {
      throw new NullPointerException("The " + name + " is null. Pass a non-null " + name + ".");
    }
    return value;
  }

  /** The id of a handle that must not be null. */
  public static long id(@Nullable Entity entity) {
    if (entity == null) {
      throw new NullPointerException("The entity is null. Use Entity.NONE for no entity.");
    }
    return entity.id();
  }
}
