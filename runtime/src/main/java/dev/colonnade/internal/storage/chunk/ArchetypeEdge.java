package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import java.util.Arrays;

/**
 * An edge between archetypes: what happens to a row when one list of components is set on it, or
 * one component is removed.
 */
final class ArchetypeEdge {
  /** The values of a removal. */
  static final Object[] NO_VALUES = {};

  // What an edge and its plan take, by themselves and for each column.
  private static final int OWN_BYTES = 120;
  private static final int COLUMN_BYTES = 20;

  /**
   * The id of the list that is set, or the complement of the id of the component that is removed.
   */
  final int key;

  final Archetype source;

  /**
   * The source again if the change only replaces values, sets sparse components, or removes what is
   * absent.
   */
  final Archetype target;

  /** The columns that both have. */
  final CopyPlan copies;

  private final ComponentInfo[] written;
  private final SparseComponents sparse;
  private final ComponentInfo[] watched;

  /** {@code written} are the components that the change sets, in the order of its values. */
  ArchetypeEdge(
      int key,
      Archetype source,
      Archetype target,
      ComponentInfo[] written,
      SparseComponents sparse) {
    this.sparse = sparse;
    this.key = key;
    this.source = source;
    this.target = target;
    copies = new CopyPlan(source.columns, targetColumns(source, target));
    this.written = written;
    watched =
        Arrays.stream(written)
            .filter(component -> !component.isSparse() && target.clock.isWatched(component))
            .toArray(ComponentInfo[]::new);
  }

  /** Allocates the columns that the sparse ones of its components need in a chunk. */
  void makeRoom(ColumnChunk chunk) {
    for (ComponentInfo component : written) {
      if (component.isSparse()) {
        sparse.columnsIn(chunk, component);
      }
    }
  }

  /** Writes the change's values to a row of the target. */
  void write(ColumnChunk chunk, int row, Object[] values, int first) {
    for (int i = 0; i < written.length; i++) {
      write(written[i], values[first + i], chunk, row);
    }
    if (watched.length != 0) {
      stamp(chunk, row, row + 1);
    }
  }

  /** Writes the same values to a range of rows of the target, which is not empty. */
  void fill(ColumnChunk chunk, int from, int to, Object[] values) {
    for (int i = 0; i < written.length; i++) {
      if (written[i].isSparse()) {
        for (int row = from; row < to; row++) {
          write(written[i], values[i], chunk, row);
        }
      } else {
        write(written[i], values[i], chunk, from);
        for (int column = 0; column < written[i].type().columns().size(); column++) {
          Columns.repeat(chunk.arrays[target.firstColumn(written[i]) + column], from, to);
        }
      }
    }
    stamp(chunk, from, to);
  }

  /** As {@link #write}, but leaves the fields for the caller to fill. */
  void writeBlank(ColumnChunk chunk, int row) {
    for (ComponentInfo component : written) {
      if (component.isSparse()) {
        sparse.put(chunk, row, component);
      }
    }
    stamp(chunk, row, row + 1);
  }

  long bytes() {
    return OWN_BYTES + (long) source.columns.size() * COLUMN_BYTES;
  }

  private void stamp(ColumnChunk chunk, int from, int to) {
    for (ComponentInfo component : watched) {
      chunk
          .stampsOf(component)
          .stamp(from, to, target.clock.now(), source.firstColumn(component) < 0);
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

  private void write(ComponentInfo component, Object argument, ColumnChunk chunk, int row) {
    Object value = ComponentList.value(argument);
    int first = target.firstColumn(component);
    if (first >= 0) {
      component.type().write(value, chunk.arrays, first, row);
    } else {
      component.type().write(value, sparse.put(chunk, row, component).arrays, 0, row);
    }
  }
}
