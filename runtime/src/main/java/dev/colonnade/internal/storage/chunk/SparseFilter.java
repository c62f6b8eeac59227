package dev.colonnade.internal.storage.chunk;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.IntList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Splits a filter in two. An archetype decides the terms on ordinary components, and each row's
 * bits decide those on sparse ones, 64 rows at a time.
 */
final class SparseFilter {
  /** The part that an archetype decides. */
  final Filter forArchetypes;

  private final Need[] needs;
  private final ChunkStore[] excluded;

  // Set in the usual case, where the rows that match are just those that have this component.
  private final @Nullable ChunkStore only;

  /** A row needs one of the sparse components, unless its archetype has one of the others. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared or printed.
  private record Need(ChunkStore[] sparse, ComponentInfo[] others) {}

  SparseFilter(Filter filter, ChunkTable chunks) {
    forArchetypes =
        new Filter(
            dense(filter.all()),
            dense(filter.none()),
            filter.anyOf().stream()
                .filter(group -> dense(group).equals(group))
                .collect(toReadOnlyList()));
    needs =
        Stream.concat(filter.all().stream().map(List::of), filter.anyOf().stream())
            .map(
                group ->
                    new Need(sparse(group, chunks), dense(group).toArray(new ComponentInfo[0])))
            .filter(need -> need.sparse.length != 0)
            .toArray(Need[]::new);
    excluded = sparse(filter.none(), chunks);
    boolean single =
        needs.length == 1 && needs[0].sparse.length == 1 && needs[0].others.length == 0;
    only = single && excluded.length == 0 ? needs[0].sparse[0] : null;
  }

  /** Whether every row of a matching archetype matches. */
  boolean isEmpty() {
    return needs.length == 0 && excluded.length == 0;
  }

  boolean matches(ColumnChunk chunk, int row) {
    return (word(chunk, row >>> 6) & 1L << row) != 0;
  }

  /** The first row from {@code from} on that matches, or else {@code to}. */
  int runStart(ColumnChunk chunk, int from, int to) {
    return isEmpty() ? from : find(chunk, from, to, 0);
  }

  /** The first row from {@code from} on that does not match, or else {@code to}. */
  int runEnd(ColumnChunk chunk, int from, int to) {
    return isEmpty() ? to : find(chunk, from, to, -1);
  }

  /** Appends the locations of the matching rows of a chunk that has no gaps. */
  void collect(ColumnChunk chunk, IntList out) {
    int first = chunk.locationOf(0);
    if (only != null) {
      SparseColumns columns = only.sparseIn(chunk);
      for (int word = 0; columns != null && word < Bits.wordsFor(chunk.size); word++) {
        out.addBits(first + word * Long.SIZE, columns.holders[word]);
      }
      return;
    }
    for (int row = 0; row < chunk.size; row += Long.SIZE) {
      out.addBits(
          first + row, word(chunk, row >>> 6) & -1L >>> Math.max(0, row + Long.SIZE - chunk.size));
    }
  }

  /** A bit for each of 64 rows that matches. Rows without an entity may seem to. */
  private long word(ColumnChunk chunk, int word) {
    long bits = ~union(excluded, chunk, word);
    for (Need need : needs) {
      if (!hasAny(chunk.archetype, need.others)) {
        bits &= union(need.sparse, chunk, word);
      }
    }
    return bits;
  }

  private int find(ColumnChunk chunk, int from, int to, long flip) {
    for (int row = from; row < to; row = (row | 63) + 1) {
      long rest = (word(chunk, row >>> 6) ^ flip) >>> row;
      if (rest != 0) {
        return Math.min(row + Long.numberOfTrailingZeros(rest), to);
      }
    }
    return to;
  }

  private static long union(ChunkStore[] stores, ColumnChunk chunk, int word) {
    long bits = 0;
    for (ChunkStore store : stores) {
      SparseColumns columns = store.sparseIn(chunk);
      bits |= columns == null ? 0 : columns.holders[word];
    }
    return bits;
  }

  private static boolean hasAny(Archetype archetype, ComponentInfo[] components) {
    for (ComponentInfo component : components) {
      if (archetype.present(component) != null) {
        return true;
      }
    }
    return false;
  }

  private static List<ComponentInfo> dense(List<ComponentInfo> components) {
    return components.stream().filter(component -> !component.isSparse()).collect(toReadOnlyList());
  }

  private static ChunkStore[] sparse(List<ComponentInfo> components, ChunkTable chunks) {
    return components.stream()
        .filter(ComponentInfo::isSparse)
        .flatMap(component -> component.members().stream())
        .map(chunks::store)
        .toArray(ChunkStore[]::new);
  }
}
