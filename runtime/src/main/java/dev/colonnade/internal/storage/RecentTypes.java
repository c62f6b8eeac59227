package dev.colonnade.internal.storage;

import dev.colonnade.ComponentKey;
import dev.colonnade.internal.util.Arguments;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the types of one caller's last spawn, set and removal, which loops repeat. Finding a
 * type afresh is a chain of a dozen dependent loads; here the answer is known at once, and the
 * processor goes ahead with it while a predicted branch checks it.
 */
public final class RecentTypes {
  private final Components components;
  private Shape spawned;
  private Shape set;
  private Slot removed;

  public RecentTypes(Components components) {
    this.components = components;
    spawned = components.shapeOf(List.of());
    set = spawned;
    removed = components.disabled();
  }

  /** As {@link Components#shapeOf(Object[])}. */
  public Shape toSpawn(Object @Nullable [] values) {
    if (values == null || !spawned.accepts(values)) {
      spawned = components.shapeOf(values);
    }
    return spawned;
  }

  /** As {@link Components#shapeOf(Object[])}. */
  public Shape toSet(Object @Nullable [] values) {
    if (values == null || !set.accepts(values)) {
      set = components.shapeOf(values);
    }
    return set;
  }

  public Shape toSetOne(@Nullable Object value) {
    if (!set.acceptsOne(value)) {
      set = components.shapeOfOne(value);
    }
    return set;
  }

  /** The slot of a class or a key. */
  public Slot toRemove(@Nullable Object type) {
    if (removed.javaType() == type) {
      return removed;
    }
    if (type instanceof ComponentKey<?> key) {
      return components.of(key);
    }
    removed = components.of((Class<?>) Arguments.present(type, "component class or key"));
    return removed;
  }
}
