package dev.colonnade.internal.chunk;

import dev.colonnade.internal.storage.Columns;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arrays that an archetype's chunks left behind in its last bulk change. Chunks that come back
 * take them, so a component that comes and goes in bulk allocates no columns.
 */
final class SpareColumns {
  private final List<Column> columns;
  private final List<Leftover> leftovers = new ArrayList<>(0);

  SpareColumns(List<Column> columns) {
    this.columns = columns;
  }

  /** Keeps what a move drops of a chunk, but no references and no stamps, which would go stale. */
  void keep(ColumnChunk chunk, Move move) {
    if (chunk.archetype.watched) {
      return;
    }
    @Nullable Object[] arrays = new Object[columns.size()];
    for (int column = 0; column < arrays.length; column++) {
      if (move.copies.drops(column) && columns.get(column).kind() != ColumnKind.REFERENCE) {
        arrays[column] = chunk.arrays[column];
      }
    }
    leftovers.add(new Leftover(arrays, chunk.entities.length));
  }

  /** Gives each column that lacks an array one of this length, with any content. */
  void complete(@Nullable Object[] arrays, int length) {
    Leftover leftover = leftovers.isEmpty() ? null : leftovers.remove(leftovers.size() - 1);
    for (int column = 0; column < arrays.length; column++) {
      if (arrays[column] == null) {
        Object spare =
            leftover != null && leftover.length == length ? leftover.arrays[column] : null;
        arrays[column] = spare != null ? spare : Columns.allocate(columns.get(column), length);
      }
    }
  }

  void clear() {
    leftovers.clear();
  }

  long bytes() {
    long bytes = 0;
    for (Leftover leftover : leftovers) {
      for (int column = 0; column < columns.size(); column++) {
        if (leftover.arrays[column] != null) {
          bytes += (long) leftover.length * Columns.bytesPerRow(columns.get(column));
        }
      }
    }
    return bytes;
  }

  @SuppressWarnings("ArrayRecordComponent") // It is never compared or printed.
  private record Leftover(@Nullable Object[] arrays, int length) {}
}
