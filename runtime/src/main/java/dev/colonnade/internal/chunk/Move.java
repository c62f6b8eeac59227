package dev.colonnade.internal.chunk;

import dev.colonnade.internal.storage.ChangeClock;
import dev.colonnade.internal.storage.Columns;
import dev.colonnade.internal.storage.Shape;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.spi.ComponentType;
import java.util.Arrays;

/**
 * An edge between archetypes: all that setting one shape, or removing one component, takes for a
 * row.
 */
final class Move {
  final int key;
  final Archetype source;

  /** The source again if the change only replaces values. */
  final Archetype target;

  /** For each of the source's columns, the target's that it is copied to, or -1. */
  final int[] targetColumns;

  private final ComponentType<?>[] types;
  private final int[] firstColumns;
  private final Slot[] watched;
  private final boolean stamps;

  /** {@code written} are the components that the change sets, in the order of its values. */
  Move(int key, Archetype source, Archetype target, Slot[] written) {
    this.key = key;
    this.source = source;
    this.target = target;
    targetColumns = new int[source.columns.size()];
    for (int i = 0; i < source.slots.length; i++) {
      int from = source.firstColumn(source.slots[i]);
      int end =
          i + 1 < source.slots.length
              ? source.firstColumn(source.slots[i + 1])
              : targetColumns.length;
      int to = target.firstColumn(source.slots[i]);
      for (int column = from; column < end; column++) {
        targetColumns[column] = to < 0 ? -1 : to + column - from;
      }
    }
    types = Arrays.stream(written).map(Slot::type).toArray(ComponentType<?>[]::new);
    firstColumns = Arrays.stream(written).mapToInt(target::firstColumn).toArray();
    watched = Arrays.stream(written).filter(Slot::isWatched).toArray(Slot[]::new);
    stamps = watched.length != 0;
  }

  /** Writes the change's values to a row of the target. */
  void write(ColumnChunk chunk, int row, Object[] values, int first, ChangeClock clock) {
    Object[] arrays = chunk.arrays;
    for (int i = 0; i < types.length; i++) {
      types[i].write(Shape.value(values[first + i]), arrays, firstColumns[i], row);
    }
    if (stamps) {
      stamp(chunk, row, row + 1, clock);
    }
  }

  /** As {@link #write}, for a change of one value. */
  void writeOne(ColumnChunk chunk, int row, Object value, ChangeClock clock) {
    types[0].write(Shape.value(value), chunk.arrays, firstColumns[0], row);
    if (stamps) {
      stamp(chunk, row, row + 1, clock);
    }
  }

  /** Writes the same values to a range of rows of the target, which is not empty. */
  void fill(ColumnChunk chunk, int from, int to, Object[] values, ChangeClock clock) {
    for (int i = 0; i < types.length; i++) {
      types[i].write(Shape.value(values[i]), chunk.arrays, firstColumns[i], from);
      for (int column = 0; column < types[i].columns().size(); column++) {
        Columns.repeat(chunk.arrays[firstColumns[i] + column], from, to);
      }
    }
    stamp(chunk, from, to, clock);
  }

  void stamp(ColumnChunk chunk, int from, int to, ChangeClock clock) {
    for (Slot slot : watched) {
      chunk.marksOf(slot).stamp(from, to, clock.now(), source.firstColumn(slot) < 0);
    }
  }
}
