package dev.colonnade.spi;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.internal.util.Arguments;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The base of a lookup of copies on game objects, subclassed as {@link ChunkLookup} is. */
public abstract class PartLookup implements Lookup<Object> {
  private final Store store;
  private final IntFunction<GameObject> objects;

  /** Looks up one component. {@code objects} gives the game object at a location. */
  protected PartLookup(Store store, IntFunction<GameObject> objects) {
    this.store = store;
    this.objects = objects;
  }

  /** The copy of a component object. */
  protected abstract Object of(Part part);

  @Override
  public final Object get(Entity entity) {
    Part part = partOf(Arguments.id(entity));
    if (part == null) {
      throw store.missing(entity.id());
    }
    return of(part);
  }

  @Override
  public final @Nullable Object find(Entity entity) {
    return peek(Arguments.id(entity));
  }

  @Override
  public final @Nullable Object peek(long id) {
    Part part = partOf(id);
    return part == null ? null : of(part);
  }

  @Override
  public final boolean has(Entity entity) {
    return partOf(Arguments.id(entity)) != null;
  }

  private @Nullable Part partOf(long id) {
    int location = store.entities.locate(id);
    return location < 0 ? null : objects.apply(location).get(store);
  }
}
