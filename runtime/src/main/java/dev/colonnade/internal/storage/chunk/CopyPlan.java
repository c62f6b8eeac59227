package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of one archetype go to which of another.
 *
 * <p>A single row is copied by primitive kind, not through per-component code, whose call would be
 * megamorphic. Floats and ints go four columns at a time, with the loads before the stores, so that
 * one column need not wait for the last. The groups are linked rather than kept in an array,
 * because the JIT's set-up of a counted loop costs more than the few copies do.
 */
final class CopyPlan {
  private final int[] targets;
  private final @Nullable Four floats;
  private final @Nullable Four ints;
  private @Nullable Link longs;
  private @Nullable Link others;

  /** {@code targets} has, for each of the source's columns, the one that it goes to, or -1. */
  CopyPlan(List<Column> columns, int[] targets) {
    this.targets = targets;
    floats = inFours(columns, ColumnKind.FLOAT);
    ints = inFours(columns, ColumnKind.INT);
    for (int column = targets.length - 1; column >= 0; column--) {
      if (targets[column] >= 0) {
        switch (columns.get(column).kind()) {
          case FLOAT, INT -> {}
          case LONG, ENTITY -> longs = new Link(column, targets[column], longs);
          default -> others = new Link(column, targets[column], others);
        }
      }
    }
  }

  void copyRow(ColumnChunk from, int row, ColumnChunk to, int toRow) {
    // References go first. The collector's barrier waits for earlier stores, which often miss the
    // cache.
    for (Link link = others; link != null; link = link.next) {
      Columns.copy(from.arrays[link.from], row, to.arrays[link.to], toRow);
    }
    for (Four four = floats; four != null; four = four.next) {
      four.copy(from.floats, row, to.floats, toRow);
    }
    for (Four four = ints; four != null; four = four.next) {
      four.copy(from.ints, row, to.ints, toRow);
    }
    for (Link link = longs; link != null; link = link.next) {
      to.longs[link.to][toRow] = from.longs[link.from][row];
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

  /** Groups the kept columns of a kind. A group of fewer than four repeats its last. */
  private @Nullable Four inFours(List<Column> columns, ColumnKind kind) {
    int[] kept =
        IntStream.range(0, targets.length)
            .filter(column -> targets[column] >= 0 && columns.get(column).kind() == kind)
            .toArray();
    Four groups = null;
    for (int i = 0; i < kept.length; i += 4) {
      int a = kept[i];
      int b = kept[Math.min(i + 1, kept.length - 1)];
      int c = kept[Math.min(i + 2, kept.length - 1)];
      int d = kept[Math.min(i + 3, kept.length - 1)];
      groups = new Four(a, b, c, d, targets[a], targets[b], targets[c], targets[d], groups);
    }
    return groups;
  }

  private record Link(int from, int to, @Nullable Link next) {}

  private record Four(
      int a, int b, int c, int d, int toA, int toB, int toC, int toD, @Nullable Four next) {
    void copy(float[][] from, int row, float[][] to, int toRow) {
      float[] targetA = to[toA];
      float[] targetB = to[toB];
      float[] targetC = to[toC];
      float[] targetD = to[toD];
      float valueA = from[a][row];
      float valueB = from[b][row];
      float valueC = from[c][row];
      float valueD = from[d][row];
      targetA[toRow] = valueA;
      targetB[toRow] = valueB;
      targetC[toRow] = valueC;
      targetD[toRow] = valueD;
    }

    void copy(int[][] from, int row, int[][] to, int toRow) {
      int[] targetA = to[toA];
      int[] targetB = to[toB];
      int[] targetC = to[toC];
      int[] targetD = to[toD];
      int valueA = from[a][row];
      int valueB = from[b][row];
      int valueC = from[c][row];
      int valueD = from[d][row];
      targetA[toRow] = valueA;
      targetB[toRow] = valueB;
      targetC[toRow] = valueC;
      targetD[toRow] = valueD;
    }
  }
}
