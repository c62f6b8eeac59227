package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.storage.SystemLoop;
import dev.colonnade.internal.util.IntList;

/** Work on matching chunks, counted in rows. */
abstract class ChunkLoop implements SystemLoop {
  final ChunkMatcher matcher;

  // The number of matching rows before each chunk.
  private final IntList offsets = new IntList();

  ChunkLoop(ChunkMatcher matcher) {
    this.matcher = matcher;
  }

  @Override
  public final int prepare() {
    offsets.clear();
    int rows = 0;
    for (ColumnChunk chunk : matcher.chunks()) {
      offsets.add(rows);
      rows += chunk.size;
    }
    return rows;
  }

  final int offsetOf(int chunk) {
    return offsets.get(chunk);
  }

  /** The place in the matcher's array of the chunk that holds a row. */
  final int chunkHolding(int row) {
    int low = 0;
    for (int high = offsets.size(); high - low > 1; ) {
      int middle = (low + high) >>> 1;
      if (offsets.get(middle) <= row) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
