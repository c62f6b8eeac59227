package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.storage.Runs;
import dev.colonnade.spi.Store;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks the matching rows of some archetypes, in the order that they have once gaps are filled. */
final class RowWalk implements Runs {
  private final Iterator<Archetype> archetypes;
  private final SparseFilter filter;
  private @Nullable Archetype archetype;
  private int position;
  private int size;

  // The positions from here on have stood in for a gap, or are gaps.
  private int end;
  private int length;

  RowWalk(List<Archetype> archetypes, SparseFilter filter) {
    this.archetypes = archetypes.iterator();
    this.filter = filter;
  }

  @Override
  public int next() {
    while (true) {
      if (archetype != null && position < size) {
        int location = archetype.gaps.contains(position) ? standIn(archetype) : run(archetype);
        if (length != 0) {
          return location;
        }
      } else if (archetypes.hasNext()) {
        archetype = archetypes.next();
        position = 0;
        size = archetype.size();
        end = size + archetype.gaps.count();
      } else {
        return -1;
      }
    }
  }

  @Override
  public int length() {
    return length;
  }

  /** Passes a gap, whose place the last row that is left would take. */
  private int standIn(Archetype current) {
    position++;
    do {
      end--;
    } while (current.gaps.contains(end));
    ColumnChunk chunk = current.chunkAt(end);
    length = filter.matches(chunk, Store.rowOf(end)) ? 1 : 0;
    return chunk.locationOf(Store.rowOf(end));
  }

  /** Passes the next matching rows that come before a gap or the end of the chunk. */
  private int run(Archetype current) {
    ColumnChunk chunk = current.chunkAt(position);
    int from = Store.rowOf(position);
    int limit = Math.min(chunk.size, size - chunk.firstPosition);
    int to =
        current.gaps.nextAtOrAfter(position, chunk.firstPosition + limit) - chunk.firstPosition;
    int start = filter.runStart(chunk, from, to);
    length = filter.runEnd(chunk, start, to) - start;
    position = chunk.firstPosition + start + length;
    return chunk.locationOf(start);
  }
}
