package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.entity.EntityTable;

/**
 * Applies one move to a whole archetype. A chunk is handed to the target with its arrays and its
 * id, so neither its rows nor the entity table are touched. Only a partly filled chunk that meets
 * another is copied, a column at a time.
 */
final class ChunkMover {
  private final EntityTable entities;
  private final ChunkTable chunks;
  private final ChangeClock clock;

  ChunkMover(EntityTable entities, ChunkTable chunks, ChangeClock clock) {
    this.entities = entities;
    this.chunks = chunks;
    this.clock = clock;
  }

  /** The source must have rows, and neither side gaps. */
  void apply(ArchetypeEdge edge, Object[] values) {
    if (edge.target == edge.source) {
      for (ColumnChunk chunk : edge.source.chunks) {
        edge.fill(chunk, 0, chunk.size, values, clock);
      }
      return;
    }

    ColumnChunk copied = null;
    for (ColumnChunk chunk : edge.source.chunks) {
      if (fitsWhole(chunk, edge.target)) {
        handOver(chunk, edge, values);
      } else {
        copyRows(chunk, edge, values);
        copied = chunk;
      }
    }
    edge.source.abandonChunks();
    if (copied != null) {
      copied.truncate(0);
      edge.source.append(copied);
    }
  }

  // Only a last chunk may be partly filled, and only a lone one small.
  private static boolean fitsWhole(ColumnChunk chunk, Archetype target) {
    return chunk.size == ChunkTable.MAX_ROWS
        || target.size() == 0
        || (target.size() % ChunkTable.MAX_ROWS == 0 && chunk.capacity() == ChunkTable.MAX_ROWS);
  }

  private void handOver(ColumnChunk chunk, ArchetypeEdge edge, Object[] values) {
    Archetype target = edge.target;
    Object[] arrays = edge.copies.shareArrays(chunk, target.columns);
    ColumnChunk successor = new ColumnChunk(target, chunk.entities, arrays, chunks.structure);
    successor.size = chunk.size;
    int id = chunk.id;
    chunks.detach(chunk);
    chunk.discard();
    chunks.attach(successor, id);
    target.adopt(successor);
    successor.arrived(0, successor.size);
    edge.fill(successor, 0, successor.size, values, clock);
  }

  private void copyRows(ColumnChunk from, ArchetypeEdge edge, Object[] values) {
    for (int row = 0; row < from.size; ) {
      ColumnChunk to = edge.target.lastWithRoom(from.size - row);
      int start = to.size;
      int count = Math.min(from.size - row, to.capacity() - start);
      edge.copies.copyRows(from, row, to, start, count);
      System.arraycopy(from.entities, row, to.entities, start, count);
      to.size += count;
      for (int toRow = start; toRow < to.size; toRow++) {
        entities.move(to.entities[toRow], to.locationOf(toRow));
      }
      to.arrived(start, to.size);
      edge.fill(to, start, to.size, values, clock);
      row += count;
    }
  }
}
