package dev.colonnade.spi;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.internal.util.Arguments;
import org.jspecify.annotations.Nullable;

/**
 * The base of a lookup on chunks. A subclass writes {@code get} and {@code find} in full, since a
 * shared call to per-component code would not inline.
 *
 * @param <X> what it returns
 */
public abstract class ChunkLookup<X> implements Lookup<X> {
  private final EntityIndex entities;
  private final Store store;

  /** Looks up one component. */
  protected ChunkLookup(Store store) {
    this.entities = store.entities;
    this.store = store;
  }

  @Override
  public final boolean has(Entity entity) {
    return findBlock(locate(entity)) != null;
  }

  /** The entity's location, or -1. */
  protected final int locate(Entity entity) {
    return entities.locate(Arguments.id(entity));
  }

  /** The block at a location, or null. */
  protected final @Nullable Block findBlock(int location) {
    return store.block(Store.chunkOf(location));
  }

  /** The block at the entity's location; throws if there is none. */
  protected final Block getBlock(int location, Entity entity) {
    Block block = findBlock(location);
    if (block == null) {
      throw store.missing(entity.id());
    }
    return block;
  }
}
