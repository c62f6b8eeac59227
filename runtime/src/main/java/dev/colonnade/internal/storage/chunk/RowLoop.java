package dev.colonnade.internal.storage.chunk;

import dev.colonnade.spi.Run;
import dev.colonnade.spi.SystemBody;

/** Runs a {@code @ForEach} system's loop on each matching chunk. */
final class RowLoop extends ChunkLoop {
  private final SystemBody body;
  private final int grain;

  RowLoop(ChunkMatcher matcher, SystemBody body, boolean marksChanges) {
    super(matcher);
    this.body = body;
    this.grain = marksChanges ? RowStamps.ROWS_PER_WORD : 1;
  }

  @Override
  public int runAll(Run run) {
    ColumnChunk[] chunks = matcher.chunks();
    // With the ids apart, a chunk and its blocks miss the cache together, not one after the other.
    int[] ids = matcher.chunkIds();
    int rows = 0;
    for (int i = 0; i < chunks.length; i++) {
      int size = chunks[i].size;
      if (size != 0) {
        body.runRows(run, ids[i], chunks[i].entities, 0, size);
        rows += size;
      }
    }
    return rows;
  }

  @Override
  public int cutAtOrBefore(int unit) {
    return unit - (unit - offsetOf(chunkHolding(unit))) % grain;
  }

  @Override
  public int run(Run run, int from, int to) {
    ColumnChunk[] chunks = matcher.chunks();
    for (int i = chunkHolding(from); i < chunks.length && offsetOf(i) < to; i++) {
      ColumnChunk chunk = chunks[i];
      int offset = offsetOf(i);
      body.runRows(
          run,
          chunk.id,
          chunk.entities,
          Math.max(from - offset, 0),
          Math.min(to - offset, chunk.size));
    }
    return to - from;
  }
}
