package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.storage.StorageImage;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.Bytes;
import dev.colonnade.internal.util.IndexSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A copy of every chunk that has rows. Chunks come back under their old ids, so the entity table is
 * copied as it is.
 */
final class ChunkImage implements StorageImage {
  private final ChunkStorage storage;

  // Keyed by components, not by archetype: trim() may drop an archetype that an image needs.
  private final Map<List<ComponentInfo>, Table> tables = new LinkedHashMap<>();

  ChunkImage(ChunkStorage storage) {
    this.storage = storage;
  }

  @Override
  public void capture() {
    copyChunks();
    if (isWasteful()) {
      // This is enough where archetypes only come and go, and it keeps the copies of the others.
      tables.values().removeIf(Table::isUnused);
      if (isWasteful()) {
        tables.clear();
        copyChunks();
      }
    }
  }

  @Override
  public void restore() {
    storage.structure.changed();
    // Every chunk gives up its id first, since a copy may need an id that another chunk has now.
    storage.awake.list().forEach(Archetype::retireChunks);
    tables.forEach(this::restore);
    storage.awake.sweepIfDue();
  }

  private boolean isWasteful() {
    long held = 0;
    long needed = 0;
    for (Table table : tables.values()) {
      for (Copy copy : table.copies) {
        held += copy.heldBytes();
        needed += copy.neededBytes();
      }
    }
    return Bytes.isWasteful(held, needed);
  }

  private void copyChunks() {
    tables.values().forEach(table -> table.copies.forEach(Copy::forget));
    for (Archetype archetype : storage.awake.list()) {
      if (archetype.size() == 0) {
        continue;
      }
      Table table =
          tables.computeIfAbsent(Arrays.asList(archetype.components), unused -> new Table());
      table.gaps.copyFrom(archetype.gaps);
      List<Copy> list = table.copies;
      for (int i = 0; i < archetype.chunks.size(); i++) {
        if (i == list.size()) {
          list.add(new Copy(archetype.rowBytes));
        }
        list.get(i).capture(archetype.chunks.get(i));
      }
    }
  }

  private void restore(List<ComponentInfo> components, Table table) {
    if (table.isUnused()) {
      return;
    }
    Archetype archetype = storage.archetypes.of(components);
    archetype.retireChunks();
    for (Copy copy : table.copies) {
      if (copy.size != 0) {
        ColumnChunk asleep = storage.chunks.withId(copy.id);
        if (asleep != null) {
          asleep.archetype.retireChunks();
        }
        copy.restore(archetype.addChunk(copy.size, copy.id), storage.sparse);
      }
    }
    if (table.gaps.count() != 0) {
      archetype.gaps.copyFrom(table.gaps);
      storage.rows.noteGaps(archetype);
    }
  }

  /** One archetype's rows. */
  private static final class Table {
    final List<Copy> copies = new ArrayList<>();
    final IndexSet gaps = new IndexSet();

    boolean isUnused() {
      return copies.get(0).size == 0;
    }
  }

  /** One chunk's rows; unused while its size is 0. */
  private static final class Copy {
    private static final int OWN_BYTES = 256;

    final int rowBytes;
    int id;
    int size;
    int[] entities = {};
    Object[] arrays = {};

    // Those from an earlier capture that this one did not need have a size of 0.
    final Map<ComponentInfo, SparseCopy> sparse = new LinkedHashMap<>();

    Copy(int rowBytes) {
      this.rowBytes = rowBytes;
    }

    long heldBytes() {
      long bytes = OWN_BYTES + (long) rowBytes * entities.length;
      for (SparseCopy copy : sparse.values()) {
        bytes += copy.wordBytes * copy.holders.length;
      }
      return bytes;
    }

    /** What a new copy of the same rows would hold. */
    long neededBytes() {
      if (size == 0) {
        return 0;
      }
      long bytes = OWN_BYTES + (long) rowBytes * Archetype.capacityFor(size);
      for (SparseCopy copy : sparse.values()) {
        bytes += copy.size == 0 ? 0 : copy.wordBytes * SparseCopy.wordsFor(size);
      }
      return bytes;
    }

    void forget() {
      Columns.forget(arrays, 0, size);
      sparse.values().forEach(SparseCopy::forget);
      size = 0;
    }

    void capture(ColumnChunk chunk) {
      id = chunk.id;
      size = chunk.size;
      if (entities.length < size) {
        entities = new int[Archetype.capacityFor(size)];
        arrays = Columns.allocate(chunk.archetype.columns, entities.length);
      }
      System.arraycopy(chunk.entities, 0, entities, 0, size);
      Columns.copyRows(chunk.arrays, arrays, size);
      for (SparseColumns columns : chunk.sparse) {
        if (!columns.isEmpty()) {
          sparse
              .computeIfAbsent(columns.component, unused -> new SparseCopy())
              .capture(columns, size);
        }
      }
    }

    void restore(ColumnChunk chunk, SparseComponents sparseComponents) {
      System.arraycopy(entities, 0, chunk.entities, 0, size);
      Columns.copyRows(arrays, chunk.arrays, size);
      chunk.size = size;
      chunk.arrived(0, size);
      sparse.forEach(
          (component, copy) -> {
            if (copy.size != 0) {
              sparseComponents
                  .columnsIn(chunk, component)
                  .copyRows(copy.holders, copy.arrays, size);
            }
          });
    }
  }

  /** One sparse component in one chunk's rows. */
  private static final class SparseCopy {
    long wordBytes;
    int size;
    long[] holders = {};
    Object[] arrays = {};

    void forget() {
      Columns.forget(arrays, 0, size);
      size = 0;
    }

    static int wordsFor(int rows) {
      return Bits.wordsFor(Archetype.capacityFor(rows));
    }

    void capture(SparseColumns columns, int rows) {
      size = rows;
      wordBytes = columns.bytes() / columns.holders.length;
      if (holders.length < Bits.wordsFor(rows)) {
        holders = new long[wordsFor(rows)];
        arrays = Columns.allocate(columns.columns, holders.length * Long.SIZE);
      }
      System.arraycopy(columns.holders, 0, holders, 0, Bits.wordsFor(rows));
      Columns.copyRows(columns.arrays, arrays, rows);
    }
  }
}
