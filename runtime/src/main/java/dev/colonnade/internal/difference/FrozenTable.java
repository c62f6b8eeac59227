package dev.colonnade.internal.difference;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Difference;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.util.TypedArrays;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One component of all its holders, or one other fact about entities. Rows keep the order in which
 * they were read, so that whole columns can be copied and compared.
 */
final class FrozenTable {
  final Difference.Kind kind;
  final String name;
  final List<Column> columns;
  final List<String> paths;

  /** The entity of each row. */
  int[] indexes = {};

  /** For each column, an array of primitives or of frozen values. */
  final Object[] arrays;

  private int rows;

  FrozenTable(Difference.Kind kind, String name, List<Column> columns) {
    this.kind = kind;
    this.name = name;
    this.columns = columns;
    paths = columns.stream().map(Column::path).collect(toReadOnlyList());
    arrays =
        columns.stream()
            .map(
                column ->
                    column.kind() == ColumnKind.REFERENCE
                        ? new Object[0]
                        : Columns.allocate(column, 0))
            .toArray();
  }

  /** A new array of the same type, which starts with the first items of another. */
  static Object resized(Object array, int items, int length) {
    Object copy = TypedArrays.allocateLike(array, length);
    System.arraycopy(array, 0, copy, 0, items);
    return copy;
  }

  int rows() {
    return rows;
  }

  /** Adds rows for some entities, and returns the first. The caller fills their cells. */
  int addRows(int[] entities, int from, int to) {
    int first = rows;
    if (first + to - from > indexes.length) {
      resize(Math.max(first + to - from, 2 * first));
    }
    System.arraycopy(entities, from, indexes, first, to - from);
    rows += to - from;
    return first;
  }

  /** Ends the adding, and shares with an earlier table whatever is equal, to save memory. */
  void finish(@Nullable FrozenTable earlier) {
    if (rows != indexes.length) {
      resize(rows);
    }
    if (earlier == null || !hasRowsAndColumnsOf(earlier)) {
      return;
    }
    indexes = earlier.indexes;
    for (int i = 0; i < arrays.length; i++) {
      if (arrays[i] instanceof Object[] cells && earlier.arrays[i] instanceof Object[] old) {
        Arrays.setAll(cells, row -> cells[row].equals(old[row]) ? old[row] : cells[row]);
      }
      if (Objects.deepEquals(arrays[i], earlier.arrays[i])) {
        arrays[i] = earlier.arrays[i];
      }
    }
  }

  boolean hasRowsAndColumnsOf(FrozenTable other) {
    return columns.equals(other.columns) && Arrays.equals(indexes, other.indexes);
  }

  /** For each row, its entity's index in the high half and the row in the low, ascending. */
  long[] rowsByIndex() {
    long[] keys = new long[rows];
    Arrays.setAll(keys, row -> (long) indexes[row] << 32 | row);
    Arrays.sort(keys);
    return keys;
  }

  Object cell(int column, int row) {
    return Objects.requireNonNull(Columns.get(columns.get(column), arrays[column], row));
  }

  /** A whole row. */
  Object value(int row) {
    return DataFreezer.ofColumns(
        name,
        paths,
        IntStream.range(0, arrays.length).mapToObj(i -> cell(i, row)).collect(toReadOnlyList()));
  }

  private void resize(int length) {
    indexes = Arrays.copyOf(indexes, length);
    Arrays.setAll(arrays, i -> resized(arrays[i], rows, length));
  }
}
