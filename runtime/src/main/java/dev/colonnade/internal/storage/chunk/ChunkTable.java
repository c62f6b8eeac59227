package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.spi.Store;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Gives the chunks in use their ids, and publishes their blocks to loops and lookups. */
public final class ChunkTable {
  /** The rows of a full chunk. */
  public static final int MAX_ROWS = Store.rowOf(-1) + 1;

  private static final int MAX_CHUNKS = Store.chunkOf(Integer.MAX_VALUE) + 1;

  private ChunkStore[] stores = new ChunkStore[16];

  private @Nullable ColumnChunk[] byId = new ColumnChunk[16];
  private final BitSet takenIds = new BitSet();
  private int version;

  void register(ComponentInfo component, ChunkStore store) {
    if (component.id == stores.length) {
      stores = Arrays.copyOf(stores, stores.length * 2);
    }
    stores[component.id] = store;
  }

  ChunkStore store(ComponentInfo component) {
    return stores[component.id];
  }

  /** Changes whenever any archetype's list of chunks does. */
  int version() {
    return version;
  }

  @SuppressWarnings("NullAway") // A living entity's chunk is attached.
  ColumnChunk at(int location) {
    return byId[Store.chunkOf(location)];
  }

  void attach(ColumnChunk chunk) {
    int id = takenIds.nextClearBit(0);
    if (id == MAX_CHUNKS) {
      throw new IllegalStateException(
          "A world holds at most "
              + MAX_CHUNKS
              + " chunks, and each set of components takes one. Call trim() to free those of unused sets.");
    }
    attach(chunk, id);
  }

  void attach(ColumnChunk chunk, int id) {
    if (id >= byId.length) {
      byId = Arrays.copyOf(byId, id * 2);
    }
    takenIds.set(id);
    byId[id] = chunk;
    chunk.id = id;
    publish(chunk);
  }

  void detach(ColumnChunk chunk) {
    for (ComponentInfo component : chunk.archetype.components) {
      store(component).setBlock(chunk.id, null);
    }
    for (SparseColumns columns : chunk.sparse) {
      store(columns.component).setSparse(chunk.id, null);
    }
    takenIds.clear(chunk.id);
    byId[chunk.id] = null;
    chunk.id = -1;
    version++;
  }

  /** Publishes the blocks of a chunk that is new or has new arrays. */
  void publish(ColumnChunk chunk) {
    ComponentInfo[] components = chunk.archetype.components;
    for (int i = 0; i < components.length; i++) {
      store(components[i]).setBlock(chunk.id, chunk.blocks[i]);
    }
    for (SparseColumns columns : chunk.sparse) {
      store(columns.component).setSparse(chunk.id, columns);
    }
    version++;
  }

  /** Drops the columns of the sparse components that no row of an attached chunk has. */
  void trimSparse(ColumnChunk chunk) {
    for (SparseColumns columns : chunk.sparse) {
      store(columns.component).setSparse(chunk.id, null);
    }
    chunk.sparse =
        Arrays.stream(chunk.sparse)
            .filter(columns -> !columns.isEmpty())
            .toArray(SparseColumns[]::new);
    publish(chunk);
  }
}
