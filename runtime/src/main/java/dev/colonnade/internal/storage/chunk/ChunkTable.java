package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.util.Bytes;
import dev.colonnade.internal.util.IndexSet;
import dev.colonnade.internal.util.Limits;
import dev.colonnade.spi.Store;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives the chunks in use their ids, and publishes their blocks to loops and lookups. */
public final class ChunkTable {
  /** The rows of a full chunk. */
  public static final int MAX_ROWS = Store.rowOf(-1) + 1;

  private ChunkStore[] stores = new ChunkStore[16];
  private @Nullable ColumnChunk[] byId = {};

  // The places in byId that are null.
  private final IndexSet freeIds = new IndexSet();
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

  @Nullable ColumnChunk withId(int id) {
    return id < byId.length ? byId[id] : null;
  }

  /** How many more chunks can be attached. */
  int room() {
    return Limits.CHUNKS - byId.length + freeIds.count();
  }

  void checkRoom(int chunks) {
    if (chunks > room()) {
      throw tooMany("Call trim() to free those of unused sets.");
    }
  }

  static IllegalStateException tooMany(String fix) {
    return new Limits.Exceeded(
        String.format(
            "A world holds at most %s chunks, and each set of components takes one. %s",
            Limits.CHUNKS, fix));
  }

  /** The id for another chunk, unless the limit refuses one. */
  int nextId() {
    checkRoom(1);
    return freeIds.count() == 0 ? byId.length : freeIds.lowest();
  }

  /** Allocates all that attaching a chunk under an id takes. */
  void makeRoom(ColumnChunk chunk, int id) {
    int old = byId.length;
    if (id >= old) {
      int length = 2 * id + 1;
      freeIds.makeRoom(length);
      byId = Arrays.copyOf(byId, length);
      for (int free = old; free < length; free++) {
        freeIds.add(free);
      }
    }
    for (ComponentInfo component : chunk.archetype.components) {
      store(component).makeRoom(id);
    }
    for (SparseColumns columns : chunk.sparse) {
      store(columns.component).makeRoom(id);
    }
  }

  /** Attaches a chunk under a free id, after {@link #makeRoom}. */
  void attach(ColumnChunk chunk, int id) {
    freeIds.remove(id);
    byId[id] = chunk;
    chunk.id = id;
    publish(chunk);
  }

  void detach(ColumnChunk chunk) {
    withdraw(chunk);
    freeIds.add(chunk.id);
    byId[chunk.id] = null;
    chunk.id = -1;
  }

  /** Publishes the blocks of a chunk that is new or has new arrays. */
  void publish(ColumnChunk chunk) {
    for (int i = 0; i < chunk.blocks.length; i++) {
      store(chunk.archetype.components[i]).setBlock(chunk.id, chunk.blocks[i]);
    }
    for (SparseColumns columns : chunk.sparse) {
      store(columns.component).setSparse(chunk.id, columns);
    }
    version++;
  }

  /** Undoes {@link #publish}. */
  void withdraw(ColumnChunk chunk) {
    for (ComponentInfo component : chunk.archetype.components) {
      store(component).setBlock(chunk.id, null);
    }
    for (SparseColumns columns : chunk.sparse) {
      store(columns.component).setSparse(chunk.id, null);
    }
    version++;
  }

  /** Drops the columns of the sparse components that no row of an attached chunk has. */
  void trimSparse(ColumnChunk chunk) {
    SparseColumns[] kept =
        Arrays.stream(chunk.sparse)
            .filter(columns -> !columns.isEmpty())
            .toArray(SparseColumns[]::new);
    withdraw(chunk);
    chunk.sparse = kept;
    publish(chunk);
  }

  long bytes() {
    return Bytes.ofArray(byId.length, Bytes.REFERENCE)
        + Arrays.stream(stores).filter(Objects::nonNull).mapToLong(ChunkStore::bytes).sum();
  }
}
