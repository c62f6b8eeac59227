package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.component.ComponentInfo;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds, finds, removes and moves the sparse components of single rows. */
final class SparseComponents {
  private final ChunkTable chunks;
  private final StructureVersion structure;
  private final ChangeClock clock;

  SparseComponents(ChunkTable chunks, StructureVersion structure, ChangeClock clock) {
    this.chunks = chunks;
    this.structure = structure;
    this.clock = clock;
  }

  /** The columns of the component, or of the member of a family, that a row has; or null. */
  @Nullable SparseColumns find(ColumnChunk chunk, int row, ComponentInfo component) {
    if (!component.isFamily()) {
      SparseColumns columns = chunks.store(component).sparseIn(chunk);
      return columns != null && columns.has(row) ? columns : null;
    }
    for (SparseColumns columns : chunk.sparse) {
      if (columns.component.family == component && columns.has(row)) {
        return columns;
      }
    }
    return null;
  }

  /**
   * Gives a row a component in place of any other of its family, and stamps it as changed. Returns
   * its columns, for the caller to fill.
   */
  SparseColumns put(ColumnChunk chunk, int row, ComponentInfo component) {
    SparseColumns columns = columnsIn(chunk, component);
    boolean added = !columns.has(row);
    if (added) {
      if (component.family != null) {
        remove(chunk, row, component.family);
      }
      columns.add(row);
      structure.changed();
    }
    if (columns.stamps != null) {
      columns.stamps.stamp(row, row + 1, clock.now(), added);
    }
    return columns;
  }

  /** Returns false if the row lacks the component. */
  boolean remove(ColumnChunk chunk, int row, ComponentInfo component) {
    SparseColumns columns = find(chunk, row, component);
    if (columns != null) {
      columns.remove(row);
      structure.changed();
    }
    return columns != null;
  }

  /** Gives a new row all that another row has. */
  void copyRow(ColumnChunk from, int row, ColumnChunk to, int toRow) {
    for (SparseColumns columns : from.sparse) {
      if (columns.has(row)) {
        columnsIn(to, columns.component).copyRow(columns, row, toRow);
      }
    }
  }

  /** Makes sure that any row of one chunk can be copied to another without allocating. */
  void makeRoom(ColumnChunk from, ColumnChunk to) {
    for (SparseColumns columns : from.sparse) {
      if (chunks.store(columns.component).sparseIn(to) == null && !columns.isEmpty()) {
        columnsIn(to, columns.component);
      }
    }
  }

  /** The columns of a component in an attached chunk, which are made if need be. */
  SparseColumns columnsIn(ColumnChunk chunk, ComponentInfo component) {
    ChunkStore store = chunks.store(component);
    SparseColumns columns = store.sparseIn(chunk);
    if (columns == null) {
      store.makeRoom(chunk.id);
      columns = new SparseColumns(component, chunk);
      chunk.sparse =
          Stream.concat(Arrays.stream(chunk.sparse), Stream.of(columns))
              .sorted(Comparator.comparing(own -> own.component.name()))
              .toArray(SparseColumns[]::new);
      store.setSparse(chunk.id, columns);
    }
    return columns;
  }
}
