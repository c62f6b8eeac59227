package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.storage.ReportingMarks;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.Invariants;
import dev.colonnade.spi.Block;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One sparse component in one chunk: a cell for every row of the chunk, and a bit for each row that
 * has the component. Reference cells are null in the other rows, and gaps never have it.
 */
final class SparseColumns {
  static final SparseColumns[] NONE = {};

  private static final int OWN_BYTES = 160;

  final ComponentInfo component;

  /** The component's columns and then, if it is watched, its changed and added stamps. */
  final List<Column> columns;

  final Object[] arrays;
  final long[] holders;
  final Block block;
  final @Nullable RowStamps stamps;
  private final boolean hasReferences;
  private final int rowBytes;

  SparseColumns(ComponentInfo component, ColumnChunk chunk) {
    this.component = component;
    columns = chunk.archetype.columnsOf(component);
    arrays = Columns.allocate(columns, chunk.entities.length);
    holders = new long[Bits.wordsFor(chunk.capacity())];
    block = chunk.archetype.newBlock(component, chunk.entities, arrays, 0);
    block.holders = holders;
    stamps = (RowStamps) ReportingMarks.stampsAmong(block.marks);
    hasReferences = columns.stream().anyMatch(column -> column.kind() == ColumnKind.REFERENCE);
    rowBytes = Columns.rowBytes(columns);
    chunk.archetype.awake.noteAllocated(bytes());
  }

  boolean has(int row) {
    return (holders[row >>> 6] & 1L << row) != 0;
  }

  boolean isEmpty() {
    return Bits.next(holders, 0, ChunkTable.MAX_ROWS) == ChunkTable.MAX_ROWS;
  }

  /** Gives a row the component. The caller fills its cells. */
  void add(int row) {
    holders[row >>> 6] |= 1L << row;
  }

  /** Takes the component from a row. Returns false if the row lacked it. */
  boolean remove(int row) {
    if (!has(row)) {
      return false;
    }
    holders[row >>> 6] &= ~(1L << row);
    if (hasReferences) {
      Columns.forget(arrays, row, row + 1);
    }
    return true;
  }

  void removeRange(int from, int to) {
    for (int row = Bits.next(holders, from, to); row < to; row = Bits.next(holders, row, to)) {
      remove(row);
    }
  }

  /** Gives a row the component that a row of other columns has. */
  void copyRow(SparseColumns from, int row, int toRow) {
    add(toRow);
    for (int column = 0; column < arrays.length; column++) {
      Columns.copy(from.arrays[column], row, arrays[column], toRow);
    }
  }

  /** Fills the first rows of columns that have no holder yet. */
  void copyRows(long[] fromHolders, Object[] fromArrays, int rows) {
    System.arraycopy(fromHolders, 0, holders, 0, Bits.wordsFor(rows));
    Columns.copyRows(fromArrays, arrays, rows);
  }

  long bytes() {
    return OWN_BYTES + holders.length * (Long.BYTES + (long) Long.SIZE * rowBytes);
  }

  void checkInvariants(ColumnChunk chunk) {
    for (int row = 0; row < chunk.capacity(); row++) {
      if (has(row)) {
        Invariants.hold(
            row < chunk.size && !chunk.archetype.gaps.contains(chunk.firstPosition + row),
            "only a living row has a sparse component");
      } else if (hasReferences) {
        for (Object array : arrays) {
          Invariants.hold(
              !(array instanceof Object[] references) || references[row] == null,
              "a row without a sparse component holds no reference for it");
        }
      }
    }
  }
}
