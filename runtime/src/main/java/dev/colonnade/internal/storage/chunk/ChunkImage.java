package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.storage.StorageImage;
import dev.colonnade.internal.util.Bits;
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
    tables.values().forEach(table -> table.copies.forEach(Copy::forget));
    for (Archetype archetype : storage.archetypes.all()) {
      if (archetype.size() == 0) {
        continue;
      }
      Table table =
          tables.computeIfAbsent(Arrays.asList(archetype.components), unused -> new Table());
      table.gaps.copyFrom(archetype.gaps);
      List<Copy> list = table.copies;
      for (int i = 0; i < archetype.chunks.size(); i++) {
        if (i == list.size()) {
          list.add(new Copy());
        }
        list.get(i).capture(archetype.chunks.get(i));
      }
    }
  }

  @Override
  public void restore() {
    // Every chunk gives up its id first, since a copy may need an id that another chunk has now.
    for (Archetype archetype : storage.archetypes.all()) {
      archetype.clear();
      archetype.chunks.forEach(storage.chunks::detach);
    }
    tables.forEach(this::restore);
    for (Archetype archetype : storage.archetypes.all()) {
      if (!archetype.chunks.isEmpty() && archetype.last().id < 0) {
        storage.chunks.attach(archetype.last());
      }
    }
    storage.structure.changed();
  }

  private void restore(List<ComponentInfo> components, Table table) {
    List<Copy> list = table.copies;
    for (int i = 0; i < list.size() && list.get(i).size > 0; i++) {
      Copy copy = list.get(i);
      Archetype archetype = storage.archetypes.of(components);
      if (i == 0 && table.gaps.count() != 0) {
        archetype.gaps.copyFrom(table.gaps);
        storage.rows.noteGaps(archetype);
      }
      if (i == archetype.chunks.size()) {
        archetype.append(archetype.takeChunk(i == 0 ? copy.size : ChunkTable.MAX_ROWS));
      }
      ColumnChunk chunk = archetype.last();
      if (chunk.capacity() < copy.size) {
        chunk.resize(Archetype.capacityFor(copy.size));
      }
      storage.chunks.attach(chunk, copy.id);
      copy.restore(chunk, storage.sparse);
    }
  }

  /** One archetype's rows. */
  private static final class Table {
    final List<Copy> copies = new ArrayList<>();
    final IndexSet gaps = new IndexSet();
  }

  /** One chunk's rows; unused while its size is 0. */
  private static final class Copy {
    int id;
    int size;
    int[] entities = {};
    Object[] arrays = {};

    // Those from an earlier capture that this one did not need have a size of 0.
    final Map<ComponentInfo, SparseCopy> sparse = new LinkedHashMap<>();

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
    int size;
    long[] holders = {};
    Object[] arrays = {};

    void forget() {
      Columns.forget(arrays, 0, size);
      size = 0;
    }

    void capture(SparseColumns columns, int rows) {
      size = rows;
      if (holders.length < Bits.wordsFor(rows)) {
        holders = new long[Bits.wordsFor(Archetype.capacityFor(rows))];
        arrays = Columns.allocate(columns.columns, holders.length * Long.SIZE);
      }
      System.arraycopy(columns.holders, 0, holders, 0, Bits.wordsFor(rows));
      Columns.copyRows(columns.arrays, arrays, rows);
    }
  }
}
