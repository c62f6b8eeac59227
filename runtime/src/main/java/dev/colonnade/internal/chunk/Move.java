package dev.colonnade.internal.chunk;

import dev.colonnade.internal.storage.ChangeClock;
import dev.colonnade.internal.storage.Columns;
import dev.colonnade.internal.storage.Shape;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.spi.ComponentType;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An edge between archetypes: all that setting one shape, or removing one component, takes for a
 * row.
 */
final class Move {
  final int key;
  final Archetype source;

  /** The source again if the change only replaces values, or removes what is absent. */
  final Archetype target;

  /** The columns that both have. */
  final CopyPlan copies;

  /** The number of its values if their shape is plain; otherwise 0. */
  final int plainValues;

  final @Nullable Write firstWrite;
  final boolean stamps;
  private final Slot[] watched;

  /**
   * {@code written} are the components that the change sets, in the order of its values. {@code
   * plain} is as {@link Shape#isPlain}.
   */
  Move(int key, Archetype source, Archetype target, Slot[] written, boolean plain) {
    this.key = key;
    this.source = source;
    this.target = target;
    copies = new CopyPlan(source.columns, targetColumns(source, target));
    Write writes = null;
    for (int i = written.length - 1; i >= 0; i--) {
      Slot slot = written[i];
      writes = new Write(i, slot.javaType(), slot.type(), target.firstColumn(slot), writes);
    }
    firstWrite = writes;
    watched = Arrays.stream(written).filter(Slot::isWatched).toArray(Slot[]::new);
    stamps = watched.length != 0;
    plainValues = plain ? written.length : 0;
  }

  /** Writes the change's values to a row of the target. */
  void write(ColumnChunk chunk, int row, Object[] values, int first, ChangeClock clock) {
    for (Write write = firstWrite; write != null; write = write.next) {
      write.to(chunk, row, values[first + write.index]);
    }
    if (stamps) {
      stamp(chunk, row, row + 1, clock);
    }
  }

  /** As {@link #write}, for a change of one value. */
  void writeOne(ColumnChunk chunk, int row, Object value, ChangeClock clock) {
    Objects.requireNonNull(firstWrite).to(chunk, row, value);
    if (stamps) {
      stamp(chunk, row, row + 1, clock);
    }
  }

  /** Writes the same values to a range of rows of the target, which is not empty. */
  void fill(ColumnChunk chunk, int from, int to, Object[] values, ChangeClock clock) {
    for (Write write = firstWrite; write != null; write = write.next) {
      write.to(chunk, from, values[write.index]);
      for (int column = 0; column < write.type.columns().size(); column++) {
        Columns.repeat(chunk.arrays[write.firstColumn + column], from, to);
      }
    }
    stamp(chunk, from, to, clock);
  }

  void stamp(ColumnChunk chunk, int from, int to, ChangeClock clock) {
    for (Slot slot : watched) {
      chunk.marksOf(slot).stamp(from, to, clock.now(), source.firstColumn(slot) < 0);
    }
  }

  private static int[] targetColumns(Archetype source, Archetype target) {
    int[] targets = new int[source.columns.size()];
    for (int i = source.slots.length - 1, end = targets.length; i >= 0; i--) {
      int from = source.firstColumn(source.slots[i]);
      int to = target.firstColumn(source.slots[i]);
      for (int column = from; column < end; column++) {
        targets[column] = to < 0 ? -1 : to + column - from;
      }
      end = from;
    }
    return targets;
  }

  /** Where one value goes. They are linked for the reason that {@link CopyPlan} gives. */
  record Write(
      int index, Class<?> javaType, ComponentType<?> type, int firstColumn, @Nullable Write next) {
    void to(ColumnChunk chunk, int row, Object value) {
      type.write(Shape.value(value), chunk.arrays, firstColumn, row);
    }
  }
}
