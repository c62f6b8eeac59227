package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.spi.ComponentType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An edge between archetypes: all that setting one shape, or removing one component, takes for a
 * row.
 */
final class ArchetypeEdge {
  final int key;
  final Archetype source;

  /** The source again if the change only replaces values, or removes what is absent. */
  final Archetype target;

  /** The columns that both have. */
  final CopyPlan copies;

  private final @Nullable Write firstWrite;
  private final ComponentInfo[] watched;

  /** {@code written} are the components that the change sets, in the order of its values. */
  ArchetypeEdge(int key, Archetype source, Archetype target, ComponentInfo[] written) {
    this.key = key;
    this.source = source;
    this.target = target;
    copies = new CopyPlan(source.columns, targetColumns(source, target));
    Write writes = null;
    for (int i = written.length - 1; i >= 0; i--) {
      ComponentInfo component = written[i];
      writes = new Write(i, component.type(), target.firstColumn(component), writes);
    }
    firstWrite = writes;
    watched = Arrays.stream(written).filter(ComponentInfo::isWatched).toArray(ComponentInfo[]::new);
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
    for (ComponentInfo component : watched) {
      chunk.marksOf(component).stamp(from, to, clock.now(), source.firstColumn(component) < 0);
    }
  }

  private static int[] targetColumns(Archetype source, Archetype target) {
    int[] targets = new int[source.columns.size()];
    for (int i = source.components.length - 1, end = targets.length; i >= 0; i--) {
      int from = source.firstColumn(source.components[i]);
      int to = target.firstColumn(source.components[i]);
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
      type.write(ComponentList.value(value), chunk.arrays, firstColumn, row);
    }
  }
}
