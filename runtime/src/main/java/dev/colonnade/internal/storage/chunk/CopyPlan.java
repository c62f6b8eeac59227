package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.spi.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of one archetype go to which of another.
 *
 * <p>A single row is copied by primitive kind, not through per-component code, whose call would be
 * megamorphic. The columns of a kind are linked rather than kept in an array, because the JIT's
 * set-up of a counted loop costs more than the few copies do.
 */
final class CopyPlan {
  private final int[] targets;
  private @Nullable Link floats;
  private @Nullable Link ints;
  private @Nullable Link longs;
  private @Nullable Link others;

  /** {@code targets} has, for each of the source's columns, the one that it goes to, or -1. */
  CopyPlan(List<Column> columns, int[] targets) {
    this.targets = targets;
    for (int column = targets.length - 1; column >= 0; column--) {
      if (targets[column] >= 0) {
        switch (columns.get(column).kind()) {
          case FLOAT -> floats = new Link(column, targets[column], floats);
          case INT -> ints = new Link(column, targets[column], ints);
          case LONG, ENTITY -> longs = new Link(column, targets[column], longs);
          default -> others = new Link(column, targets[column], others);
        }
      }
    }
  }

  void copyRow(ColumnChunk from, int row, ColumnChunk to, int toRow) {
    for (Link link = floats; link != null; link = link.next) {
      to.floats[link.to][toRow] = from.floats[link.from][row];
    }
    for (Link link = ints; link != null; link = link.next) {
      to.ints[link.to][toRow] = from.ints[link.from][row];
    }
    for (Link link = longs; link != null; link = link.next) {
      to.longs[link.to][toRow] = from.longs[link.from][row];
    }
    for (Link link = others; link != null; link = link.next) {
      Columns.copy(from.arrays[link.from], row, to.arrays[link.to], toRow);
    }
  }

  void copyRows(ColumnChunk from, int row, ColumnChunk to, int toRow, int count) {
    for (int column = 0; column < targets.length; column++) {
      if (targets[column] >= 0) {
        System.arraycopy(from.arrays[column], row, to.arrays[targets[column]], toRow, count);
      }
    }
  }

  /**
   * Returns the target's arrays: the chunk's own where a column is kept, and new ones elsewhere.
   */
  Object[] shareArrays(ColumnChunk from, List<Column> targetColumns) {
    Object[] arrays = new Object[targetColumns.size()];
    for (int column = 0; column < targets.length; column++) {
      if (targets[column] >= 0) {
        arrays[targets[column]] = from.arrays[column];
      }
    }
    for (int column = 0; column < arrays.length; column++) {
      if (arrays[column] == null) {
        arrays[column] = Columns.allocate(targetColumns.get(column), from.entities.length);
      }
    }
    return arrays;
  }

  private record Link(int from, int to, @Nullable Link next) {}
}
