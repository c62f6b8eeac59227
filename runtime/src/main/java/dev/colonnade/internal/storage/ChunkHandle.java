package dev.colonnade.internal.storage;

import dev.colonnade.Chunk;
import dev.colonnade.Entity;
import dev.colonnade.spi.EntityIndex;
import java.util.Objects;

/** The {@link Chunk} that a system is handed, pointed at one set of rows after another. */
public final class ChunkHandle implements Chunk {
  private final EntityIndex entities;
  private int[] indexes = {};
  private int size;
  private int offset;

  public ChunkHandle(EntityIndex entities) {
    this.entities = entities;
  }

  public void pointAt(int[] indexes, int size, int offset) {
    this.indexes = indexes;
    this.size = size;
    this.offset = offset;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Entity entity(int row) {
    return entities.entityAt(indexes[Objects.checkIndex(row, size)]);
  }

  @Override
  public int offset() {
    return offset;
  }
}
