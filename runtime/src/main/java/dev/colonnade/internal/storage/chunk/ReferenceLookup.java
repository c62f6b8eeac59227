package dev.colonnade.internal.storage.chunk;

import dev.colonnade.spi.Block;
import dev.colonnade.spi.ChunkLookup;
import dev.colonnade.spi.ReferenceBlock;
import dev.colonnade.spi.Store;

/** Looks up a by-reference component on chunks. */
final class ReferenceLookup extends ChunkLookup {
  ReferenceLookup(Store store) {
    super(store);
  }

  @Override
  protected Object at(Block block, int row) {
    return ((ReferenceBlock) block).values[row];
  }
}
