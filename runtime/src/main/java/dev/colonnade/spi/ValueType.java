package dev.colonnade.spi;

import java.util.List;
import java.util.function.IntFunction;

/**
 * A component with generated views. Its subclass overrides all the methods on blocks and parts, and
 * its parts implement the mutable view. A {@link ChunkedOnly} one has no parts.
 *
 * @param <T> the component
 */
public abstract class ValueType<T> extends ComponentType<T> {
  private final Class<?> view;
  private final Class<?> mutableView;

  /** Takes a finished description, with the two view interfaces. */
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
  public abstract ChunkLookup chunkValues(Store store);

  /** A lookup of mutable views, on chunks. */
  public abstract ViewLookup chunkViews(Store store);

  /** A lookup of copies, on game objects. A {@link ChunkedOnly} component is never asked. */
  public PartLookup partValues(Store store, IntFunction<GameObject> objects) {
    throw new UnsupportedOperationException(name() + " has no code for the aggregation layout.");
  }
}
