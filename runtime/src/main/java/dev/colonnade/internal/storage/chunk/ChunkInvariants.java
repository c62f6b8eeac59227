package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.util.Invariants;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Checks what the classes of this package promise about an archetype and its chunks. */
final class ChunkInvariants {
  private ChunkInvariants() {}

  static void check(Archetype archetype, ChunkTable table, EntityTable entities) {
    List<ColumnChunk> chunks = archetype.chunks;
    Invariants.hold(
        archetype.last() == (chunks.isEmpty() ? null : chunks.get(chunks.size() - 1)),
        "last is the last chunk");
    for (ColumnChunk chunk : chunks) {
      Invariants.hold(
          archetype.isAwake || chunk.capacity() == 0, "a row that arrives wakes its archetype");
      Invariants.hold(
          chunk == archetype.last() || chunk.size == ChunkTable.MAX_ROWS,
          "all chunks but the last are full");
      Invariants.hold(
          chunks.size() == 1 || (chunk.size > 0 && chunk.capacity() == ChunkTable.MAX_ROWS),
          "only a lone chunk is empty or small");
      Invariants.hold(table.withId(chunk.id) == chunk, "a chunk is found by its id");
      Invariants.hold(archetype.chunkAt(chunk.firstPosition) == chunk, "a chunk knows its place");
      checkPublished(chunk, table);
      checkRows(chunk, entities);
    }
    archetype.allChunks().forEach(chunk -> checkNoReferences(chunk, chunk.size, chunk.capacity()));
  }

  private static void checkPublished(ColumnChunk chunk, ChunkTable table) {
    for (int i = 0; i < chunk.blocks.length; i++) {
      Invariants.hold(
          table.store(chunk.archetype.components[i]).block(chunk.id) == chunk.blocks[i],
          "a chunk's blocks are published");
    }
    for (SparseColumns sparse : chunk.sparse) {
      Invariants.hold(
          table.store(sparse.component).sparseIn(chunk) == sparse,
          "a chunk's sparse columns are published");
      sparse.checkInvariants(chunk);
    }
  }

  private static void checkRows(ColumnChunk chunk, EntityTable entities) {
    Archetype archetype = chunk.archetype;
    for (int row = 0; row < chunk.size; row++) {
      if (archetype.gaps.contains(chunk.firstPosition + row)) {
        Invariants.hold(
            archetype.awaitsCompaction && (chunk != archetype.last() || row + 1 < chunk.size),
            "a gap is noted, and is not last");
        checkNoReferences(chunk, row, row + 1);
      } else {
        Invariants.hold(
            entities.locationAt(chunk.entities[row]) == chunk.locationOf(row),
            "the table points at each row");
        for (RowStamps stamps : chunk.stamps) {
          stamps.checkInvariants(row);
        }
      }
    }
  }

  private static void checkNoReferences(ColumnChunk chunk, int from, int to) {
    for (Object array : chunk.arrays) {
      Invariants.hold(
          !(array instanceof Object[] references)
              || Arrays.stream(references, from, to).allMatch(Objects::isNull),
          "dead rows hold no references");
    }
  }
}
