package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.entity.EntityTable;
import java.util.ArrayList;
import java.util.List;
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
  private final EntityTable entities;
  private final StructureVersion structure;
  private final SparseComponents sparse;
  private final List<Archetype> withGaps = new ArrayList<>();

  RowAllocator(EntityTable entities, StructureVersion structure, SparseComponents sparse) {
    this.sparse = sparse;
    this.entities = entities;
    this.structure = structure;
  }

  /** False if no archetype has a gap. */
  boolean mayHaveGaps() {
    return !withGaps.isEmpty();
  }

  /** Moves a row along an edge. Returns its new chunk, whose {@code claimedRow} is the new row. */
  ColumnChunk move(int index, ColumnChunk from, int row, ArchetypeEdge edge) {
    ColumnChunk to = edge.target.claimRow();
    edge.copies.copyRow(from, row, to, to.claimedRow);
    sparse.copyRow(from, row, to, to.claimedRow);
    settle(index, to, to.claimedRow);
    vacate(from, row);
    structure.changed();
    return to;
  }

  void vacate(ColumnChunk chunk, int row) {
    Archetype archetype = chunk.archetype;
    if (archetype.hasReferences) {
      forgetReferences(chunk, row);
    }
    for (SparseColumns columns : chunk.sparse) {
      columns.remove(row);
    }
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
      withGaps.add(archetype);
    }
  }

  /**
   * Fills each gap, lowest first, with the last row. That keeps the order that {@link RowWalk}
   * gives.
   */
  void compact() {
    for (int i = 0; i < withGaps.size(); i++) {
      Archetype archetype = withGaps.get(i);
      while (archetype.gaps.count() != 0) {
        fillLowestGap(archetype);
      }
      archetype.awaitsCompaction = false;
    }
    withGaps.clear();
  }

  private void fillLowestGap(Archetype archetype) {
    ColumnChunk chunk = archetype.claimRow();
    ColumnChunk last = archetype.last();
    int lastRow = last.size - 1;
    archetype.ownColumns.copyRow(last, lastRow, chunk, chunk.claimedRow);
    sparse.copyRow(last, lastRow, chunk, chunk.claimedRow);
    settle(last.entities[lastRow], chunk, chunk.claimedRow);
    vacate(last, lastRow);
    structure.changed();
  }

  private void settle(int index, ColumnChunk chunk, int row) {
    chunk.entities[row] = index;
    entities.move(index, chunk.locationOf(row));
    if (chunk.archetype.watched) {
      chunk.arrived(row);
    }
  }

  private static void forgetReferences(ColumnChunk chunk, int row) {
    for (int column : chunk.archetype.referenceColumns) {
      ((@Nullable Object[]) chunk.arrays[column])[row] = null;
    }
  }
}
