package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.spi.Store;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Hands out, vacates and compacts single rows.
 *
 * <p>A vacated row is left as a gap, which the next row to arrive takes. Only the gaps that remain
 * when systems are about to run are filled from the archetype's end. So where entities both come
 * and go, or many go, most are never copied into a gap at all. Lookups are right throughout, since
 * the entity table always says where a row is; reads never compact, so they cannot alter any later
 * order.
 */
final class RowAllocator {
  private static final int BATCH = 256;

  private final int[] fromRows = new int[BATCH];
  private final int[] toRows = new int[BATCH];
  private final EntityTable entities;
  private final StructureVersion structure;
  private final SparseComponents sparse;

  // The archetypes that may have gaps are linked, so that vacating a row never allocates.
  private @Nullable Archetype firstToCompact;

  RowAllocator(EntityTable entities, StructureVersion structure, SparseComponents sparse) {
    this.sparse = sparse;
    this.entities = entities;
    this.structure = structure;
  }

  /** False if no archetype has a gap. */
  boolean mayHaveGaps() {
    return firstToCompact != null;
  }

  /**
   * Moves a row along an edge, and writes the edge's values. If that fails, the row stays as it
   * was.
   */
  void move(int index, ColumnChunk from, int row, ArchetypeEdge edge, Object[] values, int first) {
    ColumnChunk to = edge.target.claimRow();
    int toRow = to.claimedRow;
    edge.copies.copyRow(from, row, to, toRow);
    if (edge.target.watched) {
      to.arrived(toRow);
    }
    try {
      sparse.copyRow(from, row, to, toRow);
      edge.write(to, toRow, values, first);
    } catch (Throwable failure) {
      vacate(to, toRow);
      throw failure;
    }
    to.entities[toRow] = index;
    entities.move(index, to.locationOf(toRow));
    vacate(from, row);
    structure.changed();
  }

  void vacate(ColumnChunk chunk, int row) {
    Archetype archetype = chunk.archetype;
    if (archetype.hasReferences) {
      forgetReferences(chunk, row);
    }
    removeSparse(chunk, row);
    if (row + 1 == chunk.size && chunk == archetype.last()) {
      archetype.dropLastRow();
    } else {
      archetype.gaps.add(chunk.firstPosition + row);
      noteGaps(archetype);
    }
  }

  void noteGaps(Archetype archetype) {
    if (!archetype.awaitsCompaction) {
      archetype.awaitsCompaction = true;
      archetype.nextToCompact = firstToCompact;
      firstToCompact = archetype;
    }
  }

  /**
   * Fills each gap, lowest first, with the last row. That keeps the order that {@link RowWalk}
   * gives.
   */
  void compact() {
    while (firstToCompact != null) {
      Archetype archetype = firstToCompact;
      while (archetype.gaps.count() != 0) {
        fillLowestGaps(archetype);
      }
      archetype.awaitsCompaction = false;
      firstToCompact = archetype.nextToCompact;
      archetype.nextToCompact = null;
    }
  }

  /** Undoes {@link #compact}: each row that stands at one of the gaps goes back to the end. */
  void reopen(Archetype archetype, int[] gaps) {
    int size = archetype.size();
    int[] origins =
        IntStream.range(0, gaps.length)
            .map(i -> size + gaps.length - 1 - i)
            .filter(position -> Arrays.binarySearch(gaps, position) < 0)
            .toArray();
    try {
      for (int i = 0; i < gaps.length; i++) {
        archetype.claimRow();
      }
      for (int i = 0; i < origins.length; i++) {
        copyRow(archetype, gaps[i], origins[i]);
      }
    } catch (Throwable failure) {
      archetype.truncate(size);
      throw failure;
    }
    for (int position : origins) {
      ColumnChunk chunk = archetype.chunkAt(position);
      entities.move(chunk.entities[Store.rowOf(position)], chunk.locationOf(Store.rowOf(position)));
    }
    for (int position : gaps) {
      vacate(archetype.chunkAt(position), Store.rowOf(position));
    }
    structure.changed();
  }

  private void copyRow(Archetype archetype, int position, int toPosition) {
    ColumnChunk from = archetype.chunkAt(position);
    ColumnChunk to = archetype.chunkAt(toPosition);
    int row = Store.rowOf(position);
    int toRow = Store.rowOf(toPosition);
    for (int column = 0; column < from.arrays.length; column++) {
      Columns.copy(from.arrays[column], row, to.arrays[column], toRow);
    }
    sparse.copyRow(from, row, to, toRow);
    to.entities[toRow] = from.entities[row];
    to.arrived(toRow);
  }

  /**
   * Fills the lowest gaps of one chunk from the last chunk. The cells are copied afterwards, a
   * column at a time, which is safe because a row that has been filled is never a later source.
   */
  private void fillLowestGaps(Archetype archetype) {
    ColumnChunk last = archetype.last();
    ColumnChunk chunk = archetype.chunkAt(archetype.gaps.lowest());
    sparse.makeRoom(last, chunk);
    int count = 0;
    do {
      int row = Store.rowOf(archetype.gaps.takeLowest());
      int lastRow = last.size - 1;
      fromRows[count] = lastRow;
      toRows[count++] = row;
      sparse.copyRow(last, lastRow, chunk, row);
      removeSparse(last, lastRow);
      chunk.entities[row] = last.entities[lastRow];
      entities.move(chunk.entities[row], chunk.locationOf(row));
      archetype.dropLastRow();
    } while (count < BATCH
        && archetype.gaps.count() != 0
        && archetype.last() == last
        && archetype.gaps.lowest() < chunk.firstPosition + ChunkTable.MAX_ROWS);
    for (int column = 0; column < chunk.arrays.length; column++) {
      Columns.move(last.arrays[column], fromRows, chunk.arrays[column], toRows, count);
    }
    for (int i = 0; archetype.watched && i < count; i++) {
      chunk.arrived(toRows[i]);
    }
    structure.changed();
  }

  private static void removeSparse(ColumnChunk chunk, int row) {
    for (SparseColumns columns : chunk.sparse) {
      columns.remove(row);
    }
  }

  private static void forgetReferences(ColumnChunk chunk, int row) {
    for (int column : chunk.archetype.referenceColumns) {
      ((@Nullable Object[]) chunk.arrays[column])[row] = null;
    }
  }
}
