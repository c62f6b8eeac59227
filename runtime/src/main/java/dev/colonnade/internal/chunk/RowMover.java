package dev.colonnade.internal.chunk;

import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Columns;
import org.jspecify.annotations.Nullable;

/**
 * Moves and deletes single rows. A gap is filled with the archetype's last row, which keeps chunks
 * dense.
 *
 * <p>Columns are told apart by their array's class, not through per-component code, whose call
 * would be megamorphic. Only the moved fields are read at the gap, so its cache misses overlap.
 */
final class RowMover {
  private final EntityTable entities;

  RowMover(EntityTable entities) {
    this.entities = entities;
  }

  /** Moves a row to the end of the move's target, and returns its location there. */
  int move(int index, ColumnChunk from, int row, Move move) {
    ColumnChunk to = move.target.lastWithRoom();
    int toRow = to.size++;
    ColumnChunk last = move.source.last();
    int lastRow = --last.size;
    // If the row is itself the last, it fills its own gap, and its entry is then written again.
    fillEntity(from, row, last, lastRow);
    int location = to.locationOf(toRow);
    to.entities[toRow] = index;
    entities.move(index, location);

    Object[] gapArrays = from.arrays;
    Object[] lastArrays = last.arrays;
    Object[] toArrays = to.arrays;
    int[] targetColumns = move.targetColumns;
    for (int column = 0; column < targetColumns.length; column++) {
      Object gap = gapArrays[column];
      int target = targetColumns[column];
      if (target < 0) {
        Columns.copy(lastArrays[column], lastRow, gap, row);
      } else if (gap instanceof float[] floats) {
        ((float[]) toArrays[target])[toRow] = floats[row];
        floats[row] = ((float[]) lastArrays[column])[lastRow];
      } else if (gap instanceof int[] ints) {
        ((int[]) toArrays[target])[toRow] = ints[row];
        ints[row] = ((int[]) lastArrays[column])[lastRow];
      } else if (gap instanceof long[] longs) {
        ((long[]) toArrays[target])[toRow] = longs[row];
        longs[row] = ((long[]) lastArrays[column])[lastRow];
      } else {
        Columns.copy(gap, row, toArrays[target], toRow);
        Columns.copy(lastArrays[column], lastRow, gap, row);
      }
    }
    to.arrived(toRow);
    tidy(from, row, last, lastRow);
    return location;
  }

  void delete(ColumnChunk chunk, int row) {
    ColumnChunk last = chunk.archetype.last();
    int lastRow = --last.size;
    if (last != chunk || lastRow != row) {
      fillEntity(chunk, row, last, lastRow);
      Object[] gapArrays = chunk.arrays;
      Object[] lastArrays = last.arrays;
      for (int column = 0; column < gapArrays.length; column++) {
        Columns.copy(lastArrays[column], lastRow, gapArrays[column], row);
      }
    }
    tidy(chunk, row, last, lastRow);
  }

  private void fillEntity(ColumnChunk chunk, int row, ColumnChunk last, int lastRow) {
    int index = last.entities[lastRow];
    chunk.entities[row] = index;
    entities.move(index, chunk.locationOf(row));
  }

  private static void tidy(ColumnChunk chunk, int row, ColumnChunk last, int lastRow) {
    Archetype archetype = chunk.archetype;
    chunk.arrived(row);
    for (int column : archetype.referenceColumns) {
      ((@Nullable Object[]) last.arrays[column])[lastRow] = null;
    }
    if (lastRow == 0 && archetype.chunks.size() > 1) {
      archetype.retireLast();
    }
  }
}
