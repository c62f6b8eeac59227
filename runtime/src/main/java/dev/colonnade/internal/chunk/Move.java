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

  /** The source again if the change only replaces values, or removes what is absent. */
  final Archetype target;

  /** The columns that both have. */
  final CopyPlan copies;

  private final @Nullable Write firstWrite;
  private final Slot[] watched;

  /** {@code written} are the components that the change sets, in the order of its values. */
  Move(int key, Archetype source, Archetype target, Slot[] written) {
    this.key = key;
    this.source = source;
    this.target = target;
    copies = new CopyPlan(source.columns, targetColumns(source, target));
    Write writes = null;
    for (int i = written.length - 1; i >= 0; i--) {
      Slot slot = written[i];
      writes = new Write(i, slot.type(), target.firstColumn(slot), writes);
    }
    firstWrite = writes;
    watched = Arrays.stream(written).filter(Slot::isWatched).toArray(Slot[]::new);
  }

  /** Writes the change's values to a row of the target. */
  void write(ColumnChunk chunk, int row, Object[] values, int first, ChangeClock clock) {
    for (Write write = firstWrite; write != null; write = write.next) {
      write.to(chunk, row, values[first + write.index]);
    }
    if (watched.length != 0) {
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
  private record Write(int index, ComponentType<?> type, int firstColumn, @Nullable Write next) {
    void to(ColumnChunk chunk, int row, Object value) {
      type.write(Shape.value(value), chunk.arrays, firstColumn, row);
    }
  }
}
