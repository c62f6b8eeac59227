package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.storage.FieldVisitor;
import dev.colonnade.internal.storage.ReportingMarks;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.spi.Block;
import dev.colonnade.spi.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Up to {@link ChunkTable#MAX_ROWS} entities of one archetype, with an array per column. */
final class ColumnChunk {
  private static final RowStamps[] NO_STAMPS = {};
  private static final Object[] NO_ARRAYS = {};
  private static final Block[] NO_BLOCKS = {};
  private static final float[][] NO_FLOATS = {};
  private static final int[][] NO_INTS = {};
  private static final long[][] NO_LONGS = {};
  private static final int[] NO_ENTITIES = {};

  // What a chunk takes besides its cells: by itself, for each column, and for each block.
  private static final int OWN_BYTES = 160;
  private static final int COLUMN_BYTES = 36;
  private static final int BLOCK_BYTES = 32;

  // Without padding, the columns of a full chunk would lie a power of two apart, and the cells
  // of one row would all compete for one set of the cache. This many rows also make a column of
  // four-byte cells, with its header, a whole number of cache lines.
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
  float[][] floats = NO_FLOATS;
  int[][] ints = NO_INTS;
  long[][] longs = NO_LONGS;

  /** The row that {@link Archetype#claimRow} last found here. */
  int claimedRow;

  /** Typed wrappers of the arrays, one per component. */
  Block[] blocks = NO_BLOCKS;

  /** One per watched component. */
  RowStamps[] stamps = NO_STAMPS;

  /** The sparse components that any row has, or has had since the last trim, in order of name. */
  SparseColumns[] sparse = SparseColumns.NONE;

  /** The next of its archetype's spare chunks. */
  @Nullable ColumnChunk nextSpare;

  private int capacity;

  ColumnChunk(Archetype archetype, int[] entities, Object[] arrays) {
    this.archetype = archetype;
    this.entities = entities;
    this.arrays = arrays;
    wrapArrays();
  }

  static ColumnChunk allocate(Archetype archetype, int capacity) {
    ColumnChunk chunk =
        new ColumnChunk(
            archetype,
            new int[padded(capacity)],
            Columns.allocate(archetype.columns, padded(capacity)));
    archetype.awake.noteAllocated(chunk.bytes());
    return chunk;
  }

  int capacity() {
    return capacity;
  }

  int locationOf(int row) {
    return Store.locationOf(id, row);
  }

  /** Moves the rows to arrays of another length. The new blocks must then be published. */
  void resize(int newCapacity) {
    ColumnChunk resized = allocate(archetype, newCapacity);
    SparseColumns[] resizedSparse = new SparseColumns[sparse.length];
    for (int i = 0; i < sparse.length; i++) {
      resizedSparse[i] = new SparseColumns(sparse[i].component, resized);
      resizedSparse[i].copyRows(sparse[i].holders, sparse[i].arrays, size);
    }
    Columns.copyRows(arrays, resized.arrays, size);
    System.arraycopy(entities, 0, resized.entities, 0, size);
    capacity = resized.capacity;
    entities = resized.entities;
    arrays = resized.arrays;
    floats = resized.floats;
    ints = resized.ints;
    longs = resized.longs;
    blocks = resized.blocks;
    sparse = resizedSparse;
    stamps = resized.stamps;
    arrived(0, size);
  }

  /**
   * Lets go of the arrays. A chunk that is out of use must do so, since a matcher may still list
   * it.
   */
  void release() {
    size = 0;
    capacity = 0;
    entities = NO_ENTITIES;
    arrays = NO_ARRAYS;
    floats = NO_FLOATS;
    ints = NO_INTS;
    longs = NO_LONGS;
    blocks = NO_BLOCKS;
    sparse = SparseColumns.NONE;
    stamps = NO_STAMPS;
  }

  /** Drops the rows from {@code newSize} on. */
  void truncate(int newSize) {
    if (archetype.hasReferences) {
      Columns.forget(arrays, newSize, size);
    }
    for (SparseColumns columns : sparse) {
      columns.removeRange(newSize, size);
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

  /** The stamps of a watched component of the archetype. */
  RowStamps stampsOf(ComponentInfo component) {
    int i = 0;
    while (stamps[i].watched.component != component) {
      i++;
    }
    return stamps[i];
  }

  void reportWrites(ComponentInfo component, IntConsumer listener) {
    Block block = findBlock(component);
    if (block != null) {
      RowReports.install(listener, block, entities);
    }
  }

  /** Searches for the block of a component, sparse or not. */
  @Nullable Block findBlock(ComponentInfo component) {
    int place = archetype.placeOf(component);
    if (place >= 0) {
      return capacity == 0 ? null : blocks[place];
    }
    SparseColumns columns = findSparse(component);
    return columns == null ? null : columns.block;
  }

  @Nullable SparseColumns findSparse(ComponentInfo component) {
    for (SparseColumns columns : sparse) {
      if (columns.component == component) {
        return columns;
      }
    }
    return null;
  }

  long bytes() {
    long bytes =
        OWN_BYTES
            + (long) arrays.length * COLUMN_BYTES
            + (long) blocks.length * BLOCK_BYTES
            + (long) capacity * archetype.rowBytes;
    for (SparseColumns columns : sparse) {
      bytes += columns.bytes();
    }
    return bytes;
  }

  /** The part of {@link #bytes} that holds something. */
  long bytesInUse() {
    long bytes = bytes();
    for (SparseColumns columns : sparse) {
      bytes -= columns.isEmpty() ? columns.bytes() : 0;
    }
    return size == 0 ? 0 : bytes * Math.max(size, Archetype.capacityFor(1)) / capacity;
  }

  /** The components of a row, sparse ones included, in order of name. */
  ComponentInfo[] componentsOf(int row) {
    ComponentInfo[] components = archetype.components;
    for (SparseColumns columns : sparse) {
      if (columns.has(row)) {
        components = Arrays.copyOf(components, components.length + 1);
        components[components.length - 1] = columns.component;
        Arrays.sort(components, ComponentInfo.BY_NAME);
      }
    }
    return components;
  }

  /** Shows the components of the living rows, in order of name. */
  void visitFields(FieldVisitor visitor) {
    int nextSparse = 0;
    for (ComponentInfo component : archetype.components) {
      while (nextSparse < sparse.length
          && ComponentInfo.BY_NAME.compare(sparse[nextSparse].component, component) < 0) {
        visitHolders(sparse[nextSparse++], visitor);
      }
      for (int from = 0, to; from < size; from = to + 1) {
        to =
            archetype.gaps.nextAtOrAfter(firstPosition + from, firstPosition + size)
                - firstPosition;
        visitor.visit(component, arrays, archetype.firstColumn(component), entities, from, to);
      }
    }
    while (nextSparse < sparse.length) {
      visitHolders(sparse[nextSparse++], visitor);
    }
  }

  private void visitHolders(SparseColumns columns, FieldVisitor visitor) {
    for (int row = Bits.next(columns.holders, 0, size);
        row < size;
        row = Bits.next(columns.holders, row + 1, size)) {
      visitor.visit(columns.component, columns.arrays, 0, entities, row, row + 1);
    }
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
      blocks[i] =
          archetype.newBlock(components[i], entities, arrays, archetype.firstColumn(components[i]));
      if (ReportingMarks.stampsAmong(blocks[i].marks) instanceof RowStamps rowStamps) {
        allStamps.add(rowStamps);
      }
    }
    stamps = allStamps.toArray(NO_STAMPS);
  }
}
