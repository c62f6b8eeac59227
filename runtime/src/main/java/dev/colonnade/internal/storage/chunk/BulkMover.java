package dev.colonnade.internal.storage.chunk;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.spi.Store;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Changes whole archetypes at once. A chunk is handed to the target with its arrays and its id, so
 * neither its rows nor the entity table are touched. Only a partly filled chunk that meets another
 * is copied, a column at a time. If memory runs out, each entity is either changed or as it was.
 */
final class BulkMover {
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

  /** Places all of some reserved entities, or none. */
  void spawn(long[] ids, ComponentList types, Object[] values) {
    ArchetypeEdge edge = archetypes.setting(archetypes.empty, types);
    rows.compact();
    int position = append(edge, ids.length, values, (chunk, start, count, done) -> {});
    for (long id : ids) {
      ColumnChunk chunk = edge.target.chunkAt(position);
      int row = Store.rowOf(position++);
      chunk.entities[row] = (int) id;
      entities.place(id, chunk.locationOf(row));
    }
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
    // Archetypes whose rows stay go first, or rows that have just joined them would be written
    // twice.
    List<ArchetypeEdge> edges =
        populated.stream()
            .map(archetype -> archetypes.setting(archetype, types))
            .sorted(Comparator.comparing(edge -> edge.target != edge.source))
            .collect(toReadOnlyList());
    if (edges.stream().anyMatch(edge -> edge.target != edge.source)) {
      checkRoom();
    }
    rows.compact();
    edges.forEach(edge -> apply(edge, values));
  }

  /** Returns the number of entities that had the component. */
  int remove(List<Archetype> matching, ComponentInfo component) {
    int count = 0;
    // A target lacks the component, so no row is met twice.
    for (int i = 0; i < matching.size(); i++) {
      Archetype archetype = matching.get(i);
      ComponentInfo present = archetype.present(component);
      if (present != null && archetype.size() > 0) {
        if (count == 0) {
          checkRoom();
          rows.compact();
        }
        count += archetype.size();
        apply(archetypes.removing(archetype, present), ArchetypeEdge.NO_VALUES);
      }
    }
    return count;
  }

  /** Rows need a new chunk only once they have filled another. */
  private void checkRoom() {
    chunks.checkRoom(entities.aliveCount() / ChunkTable.MAX_ROWS);
  }

  /** The source must have rows, and neither side gaps. */
  private void apply(ArchetypeEdge edge, Object[] values) {
    if (edge.target == edge.source) {
      for (ColumnChunk chunk : edge.source.chunks) {
        edge.fill(chunk, 0, chunk.size, values);
      }
      return;
    }
    structure.changed();
    int count = edge.source.chunks.size();
    int whole = fitsWhole(edge.source.last(), edge.target) ? count : count - 1;
    if (whole != 0) {
      handOver(edge, whole, values);
    }
    if (whole != count) {
      copyRows(edge.source.last(), edge, values);
    }
  }

  // Only a last chunk may be partly filled, and only a lone one small.
  private static boolean fitsWhole(ColumnChunk chunk, Archetype target) {
    return chunk.size == ChunkTable.MAX_ROWS
        || target.size() == 0
        || (target.size() % ChunkTable.MAX_ROWS == 0 && chunk.capacity() == ChunkTable.MAX_ROWS);
  }

  /** Hands over the source's first chunks, once all their successors are complete. */
  private void handOver(ArchetypeEdge edge, int count, Object[] values) {
    ColumnChunk[] successors = new ColumnChunk[count];
    Arrays.setAll(successors, i -> successorOf(edge.source.chunks.get(i), edge, values));
    edge.target.makeRoomToAdopt(count, successors[0].capacity());
    for (int i = 0; i < count; i++) {
      ColumnChunk chunk = edge.source.chunks.get(i);
      int id = chunk.id;
      chunks.detach(chunk);
      chunk.release();
      chunks.attach(successors[i], id);
      edge.target.adopt(successors[i]);
    }
    edge.source.abandonChunks(count);
  }

  /** The values go to new arrays only, so the chunk stays as it is. */
  private ColumnChunk successorOf(ColumnChunk chunk, ArchetypeEdge edge, Object[] values) {
    ColumnChunk successor =
        new ColumnChunk(
            edge.target, chunk.entities, edge.copies.shareArrays(chunk, edge.target.columns));
    successor.size = chunk.size;
    successor.sparse = chunk.sparse;
    successor.arrived(0, successor.size);
    edge.fill(successor, 0, successor.size, values);
    chunks.makeRoom(successor, chunk.id);
    edge.target.awake.noteAllocated(successor.bytes() - chunk.bytes());
    return successor;
  }

  private void copyRows(ColumnChunk from, ArchetypeEdge edge, Object[] values) {
    int position =
        append(
            edge,
            from.size,
            values,
            (to, start, count, done) -> {
              edge.copies.copyRows(from, done, to, start, count);
              System.arraycopy(from.entities, done, to.entities, start, count);
              for (int i = 0; i < count; i++) {
                sparse.copyRow(from, done + i, to, start + i);
              }
              to.arrived(start, start + count);
            });
    for (int row = 0; row < from.size; row++, position++) {
      entities.move(
          from.entities[row], edge.target.chunkAt(position).locationOf(Store.rowOf(position)));
    }
    from.truncate(0);
  }

  /**
   * Adds rows with the edge's values to its target, all or none, and returns the position of the
   * first. The caller points the entity table at them.
   */
  private int append(ArchetypeEdge edge, int total, Object[] values, RowSource source) {
    int first = edge.target.size();
    structure.changed();
    try {
      for (int done = 0, count; done < total; done += count) {
        ColumnChunk chunk = edge.target.lastWithRoom(total - done);
        int start = chunk.size;
        count = Math.min(total - done, chunk.capacity() - start);
        chunk.size += count;
        source.copyTo(chunk, start, count, done);
        edge.fill(chunk, start, chunk.size, values);
      }
    } catch (Throwable failure) {
      edge.target.truncate(first);
      edge.target.dropSpares();
      throw failure;
    }
    return first;
  }

  private interface RowSource {
    /** Fills new rows with what follows the first {@code done} of its own. */
    void copyTo(ColumnChunk chunk, int start, int count, int done);
  }
}
