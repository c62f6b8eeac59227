package dev.colonnade.spi;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.internal.util.Arguments;
import org.jspecify.annotations.Nullable;

/**
 * The base of a lookup on chunks. Each component has subclasses of its own: a caller's profile then
 * gives the JIT the exact class, so {@link #at} inlines and its result is never allocated.
 */
public abstract class ChunkLookup implements Lookup<Object> {
  final EntityIndex entities;
  private final Store store;

  /** Looks up one component. */
  protected ChunkLookup(Store store) {
    this.entities = store.entities;
    this.store = store;
  }

  /** The copy or view of a row. */
  protected abstract Object at(Block block, int row);

  /** Whether each row must be tested. As a method, it is a constant wherever the lookup inlines. */
  protected boolean isSparse() {
    return false;
  }

  @Override
  public final Object get(Entity entity) {
    int location = entities.locate(Arguments.id(entity));
    Block block = blockAt(location);
    if (block == null) {
      throw store.missing(entity.id());
    }
    return at(block, Store.rowOf(location));
  }

  @Override
  public final @Nullable Object find(Entity entity) {
    return find(Arguments.id(entity));
  }

  @Override
  public @Nullable Object peek(long id) {
    return find(id);
  }

  @Override
  public final boolean has(Entity entity) {
    return blockAt(entities.locate(Arguments.id(entity))) != null;
  }

  final @Nullable Block blockAt(int location) {
    int chunk = Store.chunkOf(location);
    return isSparse() ? store.blockIfPresent(chunk, Store.rowOf(location)) : store.block(chunk);
  }

  private @Nullable Object find(long id) {
    int location = entities.locate(id);
    Block block = blockAt(location);
    return block == null ? null : at(block, Store.rowOf(location));
  }
}
