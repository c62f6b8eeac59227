package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.storage.ChunkHandle;
import dev.colonnade.internal.storage.SystemAccess;
import dev.colonnade.spi.Block;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.SystemBody;
import org.jspecify.annotations.Nullable;

/** Hands each matching chunk, whole, to a {@code @ForEachChunk} system. */
final class ColumnLoop extends ChunkLoop {
  private final SystemBody body;
  private final ComponentInfo[] components;
  private final ComponentInfo[] watchedWrites;

  ColumnLoop(ChunkMatcher matcher, SystemBody body, SystemAccess access) {
    super(matcher);
    this.body = body;
    components = access.components().toArray(ComponentInfo[]::new);
    watchedWrites =
        access.written().stream().filter(ComponentInfo::isWatched).toArray(ComponentInfo[]::new);
  }

  @Override
  public int cutAtOrBefore(int unit) {
    return offsetOf(chunkHolding(unit));
  }

  @Override
  public int run(Run run, int from, int to) {
    ColumnChunk[] chunks = matcher.chunks();
    ChunkHandle batch = new ChunkHandle(run.entities());
    @Nullable Block[] blocks = new Block[components.length];
    for (int i = chunkHolding(from); i < chunks.length && offsetOf(i) < to; i++) {
      ColumnChunk chunk = chunks[i];
      if (chunk.size == 0) {
        continue;
      }
      for (int parameter = 0; parameter < components.length; parameter++) {
        blocks[parameter] = components[parameter].block(chunk.id);
      }
      for (ComponentInfo component : watchedWrites) {
        if (component.block(chunk.id) != null) {
          chunk.marksOf(component).stamp(0, chunk.size, component.stamp, false);
        }
      }
      batch.pointAt(chunk.entities, chunk.size, offsetOf(i));
      body.runColumns(run, batch, blocks);
    }
    return to - from;
  }
}
