package dev.colonnade.internal.chunk;

import dev.colonnade.internal.storage.ColumnAccess;
import dev.colonnade.internal.storage.RowBatch;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.spi.Block;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.SystemBody;
import org.jspecify.annotations.Nullable;

/** Hands each matching chunk, whole, to a {@code @ForEachChunk} system. */
final class ColumnSweep extends ChunkSweep {
  private final SystemBody body;
  private final Slot[] slots;
  private final Slot[] watchedWrites;

  ColumnSweep(ChunkMatcher matcher, SystemBody body, ColumnAccess access) {
    super(matcher);
    this.body = body;
    slots = access.slots().toArray(Slot[]::new);
    watchedWrites = access.written().stream().filter(Slot::isWatched).toArray(Slot[]::new);
  }

  @Override
  public int cutAtOrBefore(int unit) {
    return offsetOf(chunkHolding(unit));
  }

  @Override
  public int run(Run run, int from, int to) {
    ColumnChunk[] chunks = matcher.chunks();
    RowBatch batch = new RowBatch(run.entities());
    @Nullable Block[] blocks = new Block[slots.length];
    for (int i = chunkHolding(from); i < chunks.length && offsetOf(i) < to; i++) {
      ColumnChunk chunk = chunks[i];
      if (chunk.size == 0) {
        continue;
      }
      for (int parameter = 0; parameter < slots.length; parameter++) {
        blocks[parameter] = slots[parameter].block(chunk.id);
      }
      for (Slot slot : watchedWrites) {
        if (slot.block(chunk.id) != null) {
          chunk.marksOf(slot).stamp(0, chunk.size, slot.stamp, false);
        }
      }
      batch.pointAt(chunk.entities, chunk.size, offsetOf(i));
      body.runColumns(run, batch, blocks);
    }
    return to - from;
  }
}
