package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.entity.EntityTable;
import java.util.Comparator;
import java.util.List;

/**
 * Changes whole archetypes at once. A chunk is handed to the target with its arrays and its id, so
 * neither its rows nor the entity table are touched. Only a partly filled chunk that meets another
 * is copied, a column at a time.
 */
final class BulkMover {
  private static final Object[] NO_VALUES = {};

  private final EntityTable entities;
  private final ChunkTable chunks;
  private final Archetypes archetypes;
  private final RowAllocator rows;
  private final SparseComponents sparse;
  private final StructureVersion structure;

  BulkMover(
      EntityTable entities,
      ChunkTable chunks,
      Archetypes archetypes,
      RowAllocator rows,
      SparseComponents sparse,
      StructureVersion structure) {
    this.entities = entities;
    this.chunks = chunks;
    this.archetypes = archetypes;
    this.rows = rows;
    this.sparse = sparse;
    this.structure = structure;
  }

  void despawn(List<Archetype> populated) {
    for (Archetype archetype : populated) {
      rows.compact();
      for (ColumnChunk chunk : archetype.chunks) {
        for (int row = 0; row < chunk.size; row++) {
          entities.release(chunk.entities[row]);
        }
      }
      archetype.clear();
      structure.changed();
    }
  }

  void set(List<Archetype> populated, ComponentList types, Object[] values) {
    rows.compact();
    // Archetypes whose rows stay go first, or rows that have just joined them would be written
    // twice.
    populated.stream()
        .map(archetype -> archetypes.setting(archetype, types))
        .sorted(Comparator.comparing(edge -> edge.target != edge.source))
        .toList()
        .forEach(edge -> apply(edge, values));
  }

  /** Returns the number of entities that had the component. */
  int remove(List<Archetype> matching, ComponentInfo component) {
    int count = 0;
    // A target lacks the component, so no row is met twice.
    for (int i = 0; i < matching.size(); i++) {
      Archetype archetype = matching.get(i);
      ComponentInfo present = archetype.present(component);
      if (present != null && archetype.size() > 0) {
        rows.compact();
        count += archetype.size();
        apply(archetypes.removing(archetype, present), NO_VALUES);
      }
    }
    return count;
  }

  /** The source must have rows, and neither side gaps. */
  private void apply(ArchetypeEdge edge, Object[] values) {
    if (edge.target == edge.source) {
      for (ColumnChunk chunk : edge.source.chunks) {
        edge.fill(chunk, 0, chunk.size, values);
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
    structure.changed();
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
    ColumnChunk successor = new ColumnChunk(target, chunk.entities, arrays);
    successor.size = chunk.size;
    successor.sparse = chunk.sparse;
    int id = chunk.id;
    chunks.detach(chunk);
    chunk.discard();
    chunks.attach(successor, id);
    target.adopt(successor);
    successor.arrived(0, successor.size);
    edge.fill(successor, 0, successor.size, values);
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
        sparse.copyRow(from, row + toRow - start, to, toRow);
      }
      to.arrived(start, to.size);
      edge.fill(to, start, to.size, values);
      row += count;
    }
  }
}
