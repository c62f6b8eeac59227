package dev.colonnade.internal.chunk;

import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.ChangeClock;

/**
 * Applies one move to a whole archetype. A chunk is handed to the target with its arrays and its
 * id, so neither its rows nor the entity table are touched. Only a partly filled chunk that meets
 * another is copied, a column at a time.
 */
final class ChunkMover {
  private final EntityTable entities;
  private final Chunks chunks;
  private final ChangeClock clock;

  ChunkMover(EntityTable entities, Chunks chunks, ChangeClock clock) {
    this.entities = entities;
    this.chunks = chunks;
    this.clock = clock;
  }

  /** The source must have rows, and neither side gaps. */
  void apply(Move move, Object[] values) {
    if (move.target == move.source) {
      for (ColumnChunk chunk : move.source.chunks) {
        move.fill(chunk, 0, chunk.size, values, clock);
      }
      return;
    }

    ColumnChunk copied = null;
    for (ColumnChunk chunk : move.source.chunks) {
      if (fitsWhole(chunk, move.target)) {
        handOver(chunk, move, values);
      } else {
        copyRows(chunk, move, values);
        copied = chunk;
      }
    }
    move.source.abandonChunks();
    if (copied != null) {
      copied.truncate(0);
      move.source.append(copied);
    }
  }

  // Only a last chunk may be partly filled, and only a lone one small.
  private static boolean fitsWhole(ColumnChunk chunk, Archetype target) {
    return chunk.size == Chunks.MAX_ROWS
        || target.size() == 0
        || (target.size() % Chunks.MAX_ROWS == 0 && chunk.capacity() == Chunks.MAX_ROWS);
  }

  private void handOver(ColumnChunk chunk, Move move, Object[] values) {
    Archetype target = move.target;
    Object[] arrays = move.copies.shareArrays(chunk, target.columns);
    ColumnChunk successor = new ColumnChunk(target, chunk.entities, arrays, chunks.structure);
    successor.size = chunk.size;
    int id = chunk.id;
    chunks.detach(chunk);
    chunk.discard();
    chunks.attach(successor, id);
    target.adopt(successor);
    successor.arrived(0, successor.size);
    move.fill(successor, 0, successor.size, values, clock);
  }

  private void copyRows(ColumnChunk from, Move move, Object[] values) {
    for (int row = 0; row < from.size; ) {
      ColumnChunk to = move.target.lastWithRoom(from.size - row);
      int start = to.size;
      int count = Math.min(from.size - row, to.capacity() - start);
      move.copies.copyRows(from, row, to, start, count);
      System.arraycopy(from.entities, row, to.entities, start, count);
      to.size += count;
      for (int toRow = start; toRow < to.size; toRow++) {
        entities.move(to.entities[toRow], to.locationOf(toRow));
      }
      to.arrived(start, to.size);
      move.fill(to, start, to.size, values, clock);
      row += count;
    }
  }
}
