package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.spi.Block;
import dev.colonnade.spi.ChunkLookup;
import dev.colonnade.spi.ReferenceBlock;
import dev.colonnade.spi.Store;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where one component's arrays are in each chunk. */
final class ChunkStore extends Store {
  private final ComponentInfo component;
  private final Storage storage;

  ChunkStore(ComponentInfo component, EntityTable entities, Storage storage) {
    super(
        entities,
        component.name(),
        component.isFamily() ? null : component.type(),
        component.familyOrSelf().id);
    this.component = component;
    this.storage = storage;
  }

  /** Publishes this component's block of a chunk, or withdraws it. */
  void setBlock(int chunk, @Nullable Block block) {
    if (chunk >= blocks.length) {
      blocks = Arrays.copyOf(blocks, Math.max(chunk + 1, blocks.length * 2));
    }
    blocks[chunk] = block;
  }

  /** Looks up a by-reference component. */
  ChunkLookup referenceLookup() {
    return new ChunkLookup(this) {
      @Override
      protected Object at(Block block, int row) {
        return ((ReferenceBlock) block).values[row];
      }
    };
  }

  @Override
  public @Nullable Object valueAt(int location) {
    return location < 0 ? null : storage.find(location, component);
  }
}
