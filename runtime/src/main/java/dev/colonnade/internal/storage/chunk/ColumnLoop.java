package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.storage.ChunkHandle;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.SystemAccess;
import dev.colonnade.spi.Block;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.Store;
import dev.colonnade.spi.SystemBody;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands each matching chunk, whole, to a {@code @ForEachChunk} system. */
final class ColumnLoop extends ChunkLoop {
  private final SystemBody body;
  private final Store[] stores;
  private final List<ComponentInfo> written;
  private final boolean[] writes;

  ColumnLoop(ChunkMatcher matcher, SystemBody body, SystemAccess access, Storage storage) {
    super(matcher);
    this.body = body;
    stores = access.parameters().stream().map(storage::store).toArray(Store[]::new);
    written = access.written();
    writes = new boolean[stores.length];
    for (int parameter = 0; parameter < writes.length; parameter++) {
      writes[parameter] = written.contains(access.parameters().get(parameter));
    }
  }

  @Override
  public int cutAtOrBefore(int unit) {
    return offsetOf(chunkHolding(unit));
  }

  @Override
  public int run(Run run, int from, int to) {
    ColumnChunk[] chunks = matcher.chunks();
    ChunkHandle batch = new ChunkHandle(run.entities());
    @Nullable Block[] blocks = new Block[stores.length];
    for (int i = chunkHolding(from); i < chunks.length && offsetOf(i) < to; i++) {
      ColumnChunk chunk = chunks[i];
      if (chunk.size == 0) {
        continue;
      }
      for (int parameter = 0; parameter < stores.length; parameter++) {
        Block block = stores[parameter].block(chunk.id);
        blocks[parameter] = block;
        if (writes[parameter] && block != null && block.marks instanceof RowReports reports) {
          reports.reportFirst(chunk.size);
        }
      }
      for (RowStamps stamps : chunk.stamps) {
        if (written.contains(stamps.watched.component)) {
          stamps.stamp(0, chunk.size, stamps.watched.stamp, false);
        }
      }
      batch.pointAt(chunk.entities, chunk.size, offsetOf(i));
      body.runColumns(run, batch, blocks);
    }
    return to - from;
  }
}
