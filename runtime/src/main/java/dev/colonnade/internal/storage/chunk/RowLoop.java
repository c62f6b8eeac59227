package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.util.Assertions;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.SystemBody;

/** Runs a {@code @ForEach} system's loop on each matching chunk. */
final class RowLoop extends ChunkLoop {
  /**
   * Under {@code -ea}, a generated loop is called for one row at a time. A loop ends its views when
   * it returns, so one that a system keeps is stale at the next entity. Renewing them inside the
   * loop would stop HotSpot from removing them, even with assertions off.
   */
  static final boolean ROW_BY_ROW = Assertions.enabled();

  private final SystemBody body;
  private final int grain;

  RowLoop(ChunkMatcher matcher, SystemBody body, boolean stampsChanges) {
    super(matcher);
    this.body = body;
    this.grain = stampsChanges ? RowStamps.ROWS_PER_WORD : 1;
  }

  @Override
  public int cutAtOrBefore(int unit) {
    return unit - (unit - offsetOf(chunkHolding(unit))) % grain;
  }

  /** In a world of many small chunks most of the time goes on cache misses, which this overlaps. */
  @Override
  public int runAll(Run run) {
    if (ROW_BY_ROW || !matcher.rowFilter.isEmpty()) {
      return run(run, 0, prepare());
    }
    ColumnChunk[] chunks = matcher.chunks();
    // With the ids in an array of their own, the loads of a chunk's blocks need not wait for the
    // chunk.
    int[] ids = matcher.chunkIds();
    int visited = 0;
    for (int i = 0; i < chunks.length; i++) {
      int size = chunks[i].size;
      if (size != 0) {
        body.runRows(run, ids[i], chunks[i].entities, 0, size);
        visited += size;
      }
    }
    return visited;
  }

  @Override
  public int run(Run run, int from, int to) {
    ColumnChunk[] chunks = matcher.chunks();
    int visited = 0;
    for (int i = chunkHolding(from); i < chunks.length && offsetOf(i) < to; i++) {
      int offset = offsetOf(i);
      visited +=
          runMatching(
              run, chunks[i], Math.max(from - offset, 0), Math.min(to - offset, chunks[i].size));
    }
    return visited;
  }

  /** Calls the generated loop for each run of matching rows, and returns the number of rows. */
  private int runMatching(Run run, ColumnChunk chunk, int from, int to) {
    SparseFilter filter = matcher.rowFilter;
    int visited = 0;
    for (int start = filter.runStart(chunk, from, to); start < to; ) {
      int end = ROW_BY_ROW ? start + 1 : filter.runEnd(chunk, start, to);
      body.runRows(run, chunk.id, chunk.entities, start, end);
      visited += end - start;
      start = filter.runStart(chunk, end, to);
    }
    return visited;
  }
}
