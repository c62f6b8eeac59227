package dev.colonnade.spi;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.internal.util.Arguments;
import org.jspecify.annotations.Nullable;

/**
 * The base of a lookup on game objects.
 *
 * @param <X> what it returns
 */
public abstract class PartLookup<X> implements Lookup<X> {
  private final Store store;

  /** Looks up one component. */
  protected PartLookup(Store store) {
    this.store = store;
  }

  @Override
  public final boolean has(Entity entity) {
    return findPart(entity) != null;
  }

  /** The entity's component object, or null. */
  protected final @Nullable Part findPart(Entity entity) {
    int location = store.entities.locate(Arguments.id(entity));
    return location < 0 ? null : store.objectAt(location).get(store);
  }

  /** The entity's component object; throws if there is none. */
  protected final Part getPart(Entity entity) {
    Part part = findPart(entity);
    if (part == null) {
      throw store.missing(entity.id());
    }
    return part;
  }
}
