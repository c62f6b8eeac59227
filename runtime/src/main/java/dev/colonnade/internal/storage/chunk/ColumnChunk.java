package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.change.WatchedComponent;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.spi.Block;
import dev.colonnade.spi.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Up to {@link ChunkTable#MAX_ROWS} entities of one archetype, with an array per column. */
final class ColumnChunk {
  private static final RowStamps[] NO_STAMPS = {};

  // Without padding, the columns of a full chunk would lie a power of two apart, and the cells of
  // one
  // row would all compete for one set of the cache. This many rows also make a column of four-byte
  // cells, with its header, a whole number of cache lines.
  private static final int PADDING_ROWS = 76;

  final Archetype archetype;

  /** Part of each of its entities' locations; -1 while it is spare. */
  int id = -1;

  /** The position in its archetype of row 0. */
  int firstPosition;

  // Rows [0, size) are live or gaps. Reference columns are null elsewhere and in gaps, so removed
  // values can be collected.
  int size;

  /** Each row's index in the entity table. */
  int[] entities;

  /** The arrays, as {@link Archetype#columns} lists them. */
  Object[] arrays;

  // The same arrays at the same places, where they are of that type: reading these needs no cast.
  float[][] floats = {};
  int[][] ints = {};
  long[][] longs = {};

  /** The row that {@link Archetype#claimRow} last found here. */
  int claimedRow;

  /** Typed wrappers of the arrays, one per component. */
  Block[] blocks = {};

  /** One per watched component. */
  RowStamps[] stamps = NO_STAMPS;

  private int capacity;

  ColumnChunk(Archetype archetype, int[] entities, Object[] arrays) {
    this.archetype = archetype;
    this.entities = entities;
    this.arrays = arrays;

    wrapArrays();
  }

  static ColumnChunk allocate(Archetype archetype, int capacity) {
    return new ColumnChunk(
        archetype,
        new int[padded(capacity)],
        Columns.allocate(archetype.columns, padded(capacity)));
  }

  int capacity() {
    return capacity;
  }

  int locationOf(int row) {
    return Store.locationOf(id, row);
  }

  /** Moves the rows to arrays of another length. The new blocks must then be published. */
  void resize(int capacity) {
    Object[] resized = Columns.allocate(archetype.columns, padded(capacity));
    for (int i = 0; i < resized.length; i++) {
      System.arraycopy(arrays[i], 0, resized[i], 0, size);
    }
    arrays = resized;
    entities = Arrays.copyOf(entities, padded(capacity));
    wrapArrays();
    arrived(0, size);
  }

  /**
   * Lets go of the arrays of a chunk that is out of use for good, since a matcher may still list
   * it.
   */
  void discard() {
    size = 0;
    capacity = 0;
    entities = new int[0];
    arrays = new Object[0];
    floats = new float[0][];
    ints = new int[0][];
    longs = new long[0][];
    blocks = new Block[0];
    stamps = NO_STAMPS;
  }

  /** Drops the rows from {@code newSize} on. */
  void truncate(int newSize) {
    if (archetype.hasReferences) {
      Columns.forget(arrays, newSize, size);
    }
    size = newSize;
  }

  /** Notes that a row, with its change stamps, was copied here from another row. */
  void arrived(int row) {
    for (RowStamps watched : stamps) {
      watched.arrived(row);
    }
  }

  void arrived(int from, int to) {
    for (RowStamps watched : stamps) {
      watched.arrived(from, to);
    }
  }

  /** The stamps of a component, or null if it is not watched or the chunk lacks it. */
  @Nullable RowStamps findStamps(ComponentInfo component) {
    for (RowStamps candidate : stamps) {
      if (candidate.watched.component == component) {
        return candidate;
      }
    }
    return null;
  }

  /** The stamps of a watched component that the chunk has. */
  RowStamps stampsOf(ComponentInfo component) {
    return Objects.requireNonNull(findStamps(component));
  }

  private static int padded(int capacity) {
    return capacity == ChunkTable.MAX_ROWS ? capacity + PADDING_ROWS : capacity;
  }

  private void wrapArrays() {
    capacity = Math.min(entities.length, ChunkTable.MAX_ROWS);
    floats = new float[arrays.length][];
    ints = new int[arrays.length][];
    longs = new long[arrays.length][];
    for (int column = 0; column < arrays.length; column++) {
      if (arrays[column] instanceof float[] array) {
        floats[column] = array;
      } else if (arrays[column] instanceof int[] array) {
        ints[column] = array;
      } else if (arrays[column] instanceof long[] array) {
        longs[column] = array;
      }
    }
    ComponentInfo[] components = archetype.components;
    blocks = new Block[components.length];
    List<RowStamps> allStamps = new ArrayList<>();
    for (int i = 0; i < components.length; i++) {
      ComponentInfo component = components[i];
      int first = archetype.firstColumn(component);
      blocks[i] = component.type().newBlock(arrays, first);
      blocks[i].scope = archetype.scope;
      WatchedComponent watched = archetype.clock.watched(component);
      if (watched != null) {
        int column = first + component.type().columns().size();
        RowStamps rowStamps =
            new RowStamps(watched, (long[]) arrays[column], (long[]) arrays[column + 1]);
        blocks[i].marks = rowStamps;
        allStamps.add(rowStamps);
      }
    }
    stamps = allStamps.toArray(NO_STAMPS);
  }
}
