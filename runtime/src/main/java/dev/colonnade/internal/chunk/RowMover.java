package dev.colonnade.internal.chunk;

import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Columns;
import org.jspecify.annotations.Nullable;

/**
 * Moves and deletes single rows. A gap is filled with the archetype's last row, which keeps chunks
 * dense.
 */
final class RowMover {
  private final EntityTable entities;

  RowMover(EntityTable entities) {
    this.entities = entities;
  }

  /** Moves a row to the end of the move's target, and returns the chunk that it now ends. */
  ColumnChunk move(ColumnChunk from, int row, Move move) {
    ColumnChunk to = move.target.lastWithRoom();
    int toRow = to.size++;
    Object[] fromArrays = from.arrays;
    Object[] toArrays = to.arrays;
    int[] targetColumns = move.targetColumns;
    for (int column = 0; column < targetColumns.length; column++) {
      if (targetColumns[column] >= 0) {
        Columns.copy(fromArrays[column], row, toArrays[targetColumns[column]], toRow);
      }
    }
    settle(from.entities[row], to, toRow);
    delete(from, row);
    return to;
  }

  void delete(ColumnChunk chunk, int row) {
    Archetype archetype = chunk.archetype;
    ColumnChunk last = archetype.last();
    int lastRow = --last.size;
    Object[] lastArrays = last.arrays;
    if (last != chunk || lastRow != row) {
      Object[] arrays = chunk.arrays;
      for (int column = 0; column < arrays.length; column++) {
        Columns.copy(lastArrays[column], lastRow, arrays[column], row);
      }
      settle(last.entities[lastRow], chunk, row);
    }
    for (int column : archetype.referenceColumns) {
      ((@Nullable Object[]) lastArrays[column])[lastRow] = null;
    }
    if (lastRow == 0 && archetype.chunks.size() > 1) {
      archetype.retireLast();
    }
  }

  private void settle(int index, ColumnChunk chunk, int row) {
    chunk.entities[row] = index;
    entities.move(index, chunk.locationOf(row));
    chunk.arrived(row);
  }
}
