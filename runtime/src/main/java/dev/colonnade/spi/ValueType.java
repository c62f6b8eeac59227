package dev.colonnade.spi;

import dev.colonnade.Lookup;
import java.util.List;

/**
 * A component with generated views. Its subclass overrides all the methods on blocks and parts, and
 * its parts implement the mutable view. Each lookup is a class of its own, so that a system's call
 * to it inlines and the copy or view is never allocated.
 *
 * @param <T> the component
 */
public abstract class ValueType<T> extends ComponentType<T> {
  private final Class<?> view;
  private final Class<?> mutableView;

  /** Fixes a finished description, with the two view interfaces. */
  protected ValueType(TypeInfo<T> info, Class<?> view, Class<?> mutableView) {
    super(info);
    this.view = view;
    this.mutableView = mutableView;
  }

  /** The read-only and the mutable view. */
  public final List<Class<?>> views() {
    return List.of(view, mutableView);
  }

  /** A lookup of copies, on chunks. */
  public abstract Lookup<?> chunkValues(Store store);

  /** A lookup of mutable views, on chunks. */
  public abstract Lookup<?> chunkViews(Store store);

  /** A lookup of copies, on game objects. */
  public abstract Lookup<?> partValues(Store store);
}
