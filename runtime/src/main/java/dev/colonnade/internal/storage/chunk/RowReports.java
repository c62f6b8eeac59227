package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.storage.ReportingMarks;
import dev.colonnade.spi.Block;
import java.util.function.IntConsumer;

/** Reports the writes to an indexed component in one chunk. */
final class RowReports extends ReportingMarks {
  private final int[] entities;

  private RowReports(IntConsumer listener, Block block, int[] entities) {
    super(listener, block.marks);
    this.entities = entities;
  }

  /** Makes a block report its writes. It must be replaced whenever {@code entities} is. */
  static void install(IntConsumer listener, Block block, int[] entities) {
    block.marks = new RowReports(listener, block, entities);
  }

  void reportFirst(int rows) {
    for (int row = 0; row < rows; row++) {
      listener.accept(entities[row]);
    }
  }

  @Override
  protected int indexAt(int row) {
    return entities[row];
  }
}
