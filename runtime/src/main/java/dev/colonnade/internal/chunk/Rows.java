package dev.colonnade.internal.chunk;

import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Columns;
import dev.colonnade.spi.Store;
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
final class Rows {
  private final EntityTable entities;
  private final Chunks chunks;
  private final List<Archetype> withGaps = new ArrayList<>();

  Rows(EntityTable entities, Chunks chunks) {
    this.entities = entities;
    this.chunks = chunks;
  }

  /** False if no archetype has a gap. */
  boolean mayHaveGaps() {
    return !withGaps.isEmpty();
  }

  /** The location of an unfilled row: the lowest gap, or else a new last row. */
  int claim(Archetype archetype) {
    if (archetype.gaps.count() != 0) {
      return archetype.locationAt(archetype.gaps.takeLowest());
    }
    ColumnChunk chunk = archetype.lastWithRoom();
    return chunk.locationOf(chunk.size++);
  }

  /** Moves a row to the move's target, and returns its location there. */
  int move(int index, ColumnChunk from, int row, Move move) {
    int location = claim(move.target);
    ColumnChunk to = chunks.at(location);
    int toRow = Store.rowOf(location);
    Object[] fromArrays = from.arrays;
    Object[] toArrays = to.arrays;
    for (Move.Copy copy = move.firstCopy; copy != null; copy = copy.next()) {
      Columns.copy(fromArrays[copy.from()], row, toArrays[copy.to()], toRow);
    }
    settle(index, to, toRow);
    vacate(from, row);
    return location;
  }

  void vacate(ColumnChunk chunk, int row) {
    Archetype archetype = chunk.archetype;
    if (archetype.referenceColumns.length != 0) {
      forgetReferences(chunk, row);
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
        fill(archetype.locationAt(archetype.gaps.takeLowest()), archetype.last());
      }
      archetype.awaitsCompaction = false;
    }
    withGaps.clear();
  }

  private void fill(int gap, ColumnChunk last) {
    ColumnChunk chunk = chunks.at(gap);
    int row = Store.rowOf(gap);
    int lastRow = last.size - 1;
    Object[] arrays = chunk.arrays;
    for (int column = 0; column < arrays.length; column++) {
      Columns.copy(last.arrays[column], lastRow, arrays[column], row);
    }
    settle(last.entities[lastRow], chunk, row);
    vacate(last, lastRow);
    chunks.structure.changed();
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
