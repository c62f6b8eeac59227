package dev.colonnade.internal.storage.chunk;

import dev.colonnade.spi.Cursor;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.SystemBody;

/** Runs a {@code @ForEach} system's loop on each matching chunk. */
final class RowLoop extends ChunkLoop {
  /**
   * Under {@code -ea}, a generated loop is called for one row at a time. A loop ends its views when
   * it returns, so one that a system keeps is stale at the next entity. Renewing them inside the
   * loop would stop HotSpot from removing them, even with assertions off.
   */
  static final boolean ROW_BY_ROW = Cursor.class.desiredAssertionStatus();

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

  @Override
  public int run(Run run, int from, int to) {
    ColumnChunk[] chunks = matcher.chunks();
    for (int i = chunkHolding(from); i < chunks.length && offsetOf(i) < to; i++) {
      ColumnChunk chunk = chunks[i];
      int offset = offsetOf(i);
      int start = Math.max(from - offset, 0);
      int end = Math.min(to - offset, chunk.size);
      for (int step = ROW_BY_ROW ? 1 : end - start; start < end; start += step) {
        body.runRows(run, chunk.id, chunk.entities, start, start + step);
      }
    }
    return to - from;
  }
}
