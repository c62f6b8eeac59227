package dev.colonnade.internal.chunk;

import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Columns;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.internal.storage.Structure;
import dev.colonnade.internal.util.IndexSet;
import dev.colonnade.spi.ComponentType;
import org.jspecify.annotations.Nullable;

/**
 * A move of one component, bound to the arrays of one source chunk and of the target's last chunk.
 * That spares finding the arrays for each row. It is valid until any chunk is attached, detached or
 * resized.
 */
@SuppressWarnings("ArrayRecordComponent") // The links are never compared or printed.
final class Route {
  /** The class of the component that comes or goes. */
  final Class<?> subject;

  private final EntityTable entities;
  private final Structure structure;
  private final ColumnChunk from;
  private final ColumnChunk to;
  private final IndexSet sourceGaps;
  private final IndexSet targetGaps;
  private final ComponentType<?> type;
  private final int firstColumn;
  private @Nullable Floats floats;
  private @Nullable Ints ints;
  private @Nullable Longs longs;
  private @Nullable Others others;

  Route(ChunkStorage storage, ColumnChunk from, Move move, Slot slot) {
    this.subject = slot.javaType();
    this.entities = storage.entities;
    this.structure = storage.structure;
    this.from = from;
    this.to = move.target.last();
    this.sourceGaps = move.source.gaps;
    this.targetGaps = move.target.gaps;
    this.type = slot.type();
    this.firstColumn = move.target.firstColumn(slot);
    move.copies.pairArrays(from, to, this::bind);
  }

  /** Moves an entity to the target's end. Returns false, and does nothing, if it takes more. */
  boolean carry(long id, int row) {
    int toRow = to.size;
    if (toRow == to.capacity()
        || targetGaps.count() != 0
        || row + 1 == from.size
        || !sourceGaps.addBesideAnother(from.firstPosition + row)) {
      return false;
    }
    to.size = toRow + 1;
    to.entities[toRow] = (int) id;
    entities.relocate(id, to.locationOf(toRow));
    structure.changed();
    for (Floats column = floats; column != null; column = column.next) {
      column.to[toRow] = column.from[row];
    }
    for (Ints column = ints; column != null; column = column.next) {
      column.to[toRow] = column.from[row];
    }
    for (Longs column = longs; column != null; column = column.next) {
      column.to[toRow] = column.from[row];
    }
    for (Others column = others; column != null; column = column.next) {
      Columns.copy(column.from, row, column.to, toRow);
    }
    return true;
  }

  /** Writes the added component to the row that has just been carried. */
  void write(Object value) {
    type.write(value, to.arrays, firstColumn, to.size - 1);
  }

  private void bind(Object source, Object target) {
    if (source instanceof float[] cells) {
      floats = new Floats(cells, (float[]) target, floats);
    } else if (source instanceof int[] cells) {
      ints = new Ints(cells, (int[]) target, ints);
    } else if (source instanceof long[] cells) {
      longs = new Longs(cells, (long[]) target, longs);
    } else {
      others = new Others(source, target, others);
    }
  }

  private record Floats(float[] from, float[] to, @Nullable Floats next) {}

  private record Ints(int[] from, int[] to, @Nullable Ints next) {}

  private record Longs(long[] from, long[] to, @Nullable Longs next) {}

  private record Others(Object from, Object to, @Nullable Others next) {}
}
