package dev.colonnade.internal.chunk;

import dev.colonnade.Entity;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.spi.ChunkLookup;
import dev.colonnade.spi.Store;
import org.jspecify.annotations.Nullable;

/** Looks up a by-reference component on chunks. */
final class ReferenceLookup extends ChunkLookup<Object> {
  private final Slot slot;

  ReferenceLookup(Slot slot) {
    super(slot);
    this.slot = slot;
  }

  @Override
  public Object get(Entity entity) {
    Object value = find(entity);
    if (value == null) {
      throw slot.missing(entity.id());
    }
    return value;
  }

  @Override
  public @Nullable Object find(Entity entity) {
    int location = locate(entity);
    Object[] values = slot.references(Store.chunkOf(location));
    return values == null ? null : values[Store.rowOf(location)];
  }
}
