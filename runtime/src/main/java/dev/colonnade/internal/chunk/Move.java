package dev.colonnade.internal.chunk;

import dev.colonnade.internal.storage.ChangeClock;
import dev.colonnade.internal.storage.Columns;
import dev.colonnade.internal.storage.Shape;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.spi.ComponentType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An edge between archetypes: all that setting one shape, or removing one component, takes for a
 * row.
 */
final class Move {
  final int key;
  final Archetype source;

  /** The source again if the change only replaces values. */
  final Archetype target;

  /**
   * The columns that both have. The JIT's set-up for a loop over an array would outweigh the few
   * copies.
   */
  final @Nullable Copy firstCopy;

  private final ComponentType<?>[] types;
  private final int[] firstColumns;
  private final Slot[] watched;
  private final boolean stamps;

  /** {@code written} are the components that the change sets, in the order of its values. */
  Move(int key, Archetype source, Archetype target, Slot[] written) {
    this.key = key;
    this.source = source;
    this.target = target;
    Copy copies = null;
    for (int i = source.slots.length - 1, end = source.columns.size(); i >= 0; i--) {
      int from = source.firstColumn(source.slots[i]);
      int to = target.firstColumn(source.slots[i]);
      for (int column = end - 1; to >= 0 && column >= from; column--) {
        copies = new Copy(column, to + column - from, copies);
      }
      end = from;
    }
    firstCopy = copies;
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

  /** One column's place in the source and in the target. */
  record Copy(int from, int to, @Nullable Copy next) {}
}
