package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Bytes;
import dev.colonnade.spi.Block;
import dev.colonnade.spi.ChunkLookup;
import dev.colonnade.spi.ReferenceBlock;
import dev.colonnade.spi.Store;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Where one component's arrays are in each chunk. */
final class ChunkStore extends Store {
  /** Told of writes in place, if the component is indexed. */
  @Nullable IntConsumer writeListener;

  private final ComponentInfo component;
  private final Storage storage;
  private @Nullable SparseColumns[] sparse = SparseColumns.NONE;

  ChunkStore(ComponentInfo component, EntityTable entities, Storage storage, ChunkTable chunks) {
    super(
        entities,
        component.name(),
        component.isFamily() ? null : component.type(),
        component.familyOrSelf().id);
    this.component = component;
    this.storage = storage;
    if (component.overflows) {
      overflow =
          id -> {
            ColumnChunk chunk = chunks.withId(id);
            return chunk == null ? null : chunk.findBlock(component);
          };
    }
  }

  /** Allocates what publishing a chunk takes. */
  void makeRoom(int chunk) {
    if (chunk >= blocks.length && !component.overflows) {
      int length = Math.max(chunk + 1, blocks.length * 2);
      if (component.isSparse()) {
        sparse = Arrays.copyOf(sparse, length);
      }
      blocks = Arrays.copyOf(blocks, length);
    }
  }

  /** Publishes this component's block of a chunk, or withdraws it. */
  void setBlock(int chunk, @Nullable Block block) {
    if (!component.overflows) {
      blocks[chunk] = block;
    }
  }

  /** Publishes this sparse component's columns of a chunk, or withdraws them. */
  void setSparse(int chunk, @Nullable SparseColumns columns) {
    if (!component.overflows) {
      blocks[chunk] = columns == null ? null : columns.block;
      sparse[chunk] = columns;
    }
  }

  /** This sparse component's columns in an attached chunk, or null if it has none there. */
  @Nullable SparseColumns sparseIn(ColumnChunk chunk) {
    return chunk.id < sparse.length
        ? sparse[chunk.id]
        : component.overflows ? chunk.findSparse(component) : null;
  }

  long bytes() {
    return (long) (blocks.length + sparse.length) * Bytes.REFERENCE;
  }

  /** Looks up a by-reference component. */
  ChunkLookup referenceLookup() {
    return new ChunkLookup(this) {
      @Override
      protected Object at(Block block, int row) {
        return ((ReferenceBlock) block).values[row];
      }

      @Override
      protected boolean isSparse() {
        return component.isSparse();
      }
    };
  }

  @Override
  public @Nullable Object valueAt(int location) {
    return location < 0 ? null : storage.find(location, component);
  }
}
