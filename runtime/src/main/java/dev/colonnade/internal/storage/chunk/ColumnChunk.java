package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.spi.Block;
import dev.colonnade.spi.Store;
import dev.colonnade.spi.ViewScope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Up to {@link ChunkTable#MAX_ROWS} entities of one archetype, with an array per column. */
final class ColumnChunk {
  private static final RowStamps[] NO_MARKS = {};

  // Without it, the columns of a full chunk would lie a power of two apart, and one row's cells
  // would all compete for one set of the cache. With it, a column of four-byte cells is whole cache
  // lines.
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
  RowStamps[] marks = NO_MARKS;

  private final ViewScope scope;
  private int capacity;

  ColumnChunk(Archetype archetype, int[] entities, Object[] arrays, ViewScope scope) {
    this.archetype = archetype;
    this.entities = entities;
    this.arrays = arrays;
    this.scope = scope;
    wrapArrays();
  }

  static ColumnChunk allocate(Archetype archetype, int capacity, ViewScope scope) {
    return new ColumnChunk(
        archetype,
        new int[padded(capacity)],
        Columns.allocate(archetype.columns, padded(capacity)),
        scope);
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
    marks = NO_MARKS;
  }

  /** Drops the rows from {@code newSize} on. */
  void truncate(int newSize) {
    if (archetype.hasReferences) {
      Columns.forget(arrays, newSize, size);
    }
    size = newSize;
  }

  /** Notes that a row was filled, stamps included, from another. */
  void arrived(int row) {
    for (RowStamps watched : marks) {
      watched.arrived(row);
    }
  }

  void arrived(int from, int to) {
    for (RowStamps watched : marks) {
      watched.arrived(from, to);
    }
  }

  /** The marks of a watched component that the chunk has. */
  RowStamps marksOf(ComponentInfo component) {
    return (RowStamps) Objects.requireNonNull(Objects.requireNonNull(component.block(id)).marks);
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
    List<RowStamps> watched = new ArrayList<>();
    for (int i = 0; i < components.length; i++) {
      ComponentInfo component = components[i];
      int first = archetype.firstColumn(component);
      blocks[i] = component.type().newBlock(arrays, first);
      blocks[i].scope = scope;
      if (component.isWatched()) {
        int stamps = first + component.type().columns().size();
        RowStamps rowMarks =
            new RowStamps(component, (long[]) arrays[stamps], (long[]) arrays[stamps + 1]);
        blocks[i].marks = rowMarks;
        watched.add(rowMarks);
      }
    }
    marks = watched.toArray(NO_MARKS);
  }
}
