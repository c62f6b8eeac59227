package dev.colonnade.internal.chunk;

import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Shape;
import dev.colonnade.internal.storage.Shortcut;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.spi.Store;
import org.jspecify.annotations.Nullable;

/**
 * Repeats the last spawn, and the moves for which it has opened a {@link Route}.
 *
 * <p>In a move, every unusual case is a return and not a call. Its machine code is then small
 * enough to inline into the user's loop, and saves no registers round calls that it seldom makes.
 */
final class ChunkShortcut implements Shortcut {
  // Opening a route costs several moves, which changes that never repeat must not pay each time.
  private static final int MOVES_PER_ROUTE = 32;

  private final ChunkStorage storage;
  private final EntityTable entities;
  private final Routes adding;
  private final Routes removing;
  private int fullSets;
  private int fullRemovals;

  ChunkShortcut(ChunkStorage storage) {
    this.storage = storage;
    entities = storage.entities;
    adding = storage.chunks.adding;
    removing = storage.chunks.removing;
  }

  /** Unrolled, and too large to inline (see {@code InliningTest}). */
  @Override
  @SuppressWarnings("NullAway") // There are as many writes as values, and each value is checked.
  public long spawn(
      int count, @Nullable Object a, @Nullable Object b, @Nullable Object c, @Nullable Object d) {
    Move move = storage.archetypes.lastSpawn();
    if (count != move.plainValues) {
      return 0;
    }
    Move.Write first = move.firstWrite;
    Move.Write second = first.next();
    Move.Write third = count > 2 ? second.next() : null;
    Move.Write fourth = count > 3 ? third.next() : null;
    if ((a == null || a.getClass() != first.javaType())
        || (count > 1 && (b == null || b.getClass() != second.javaType()))
        || (count > 2 && (c == null || c.getClass() != third.javaType()))
        || (count > 3 && (d == null || d.getClass() != fourth.javaType()))) {
      return 0;
    }
    long id = entities.reserve();
    ColumnChunk chunk = move.target.claimRow();
    int row = chunk.claimedRow;
    chunk.entities[row] = (int) id;
    entities.place(id, chunk.locationOf(row));
    storage.structure.changed();
    first.type().write(a, chunk.arrays, first.firstColumn(), row);
    if (count > 1) {
      second.type().write(b, chunk.arrays, second.firstColumn(), row);
    }
    if (count > 2) {
      third.type().write(c, chunk.arrays, third.firstColumn(), row);
    }
    if (count > 3) {
      fourth.type().write(d, chunk.arrays, fourth.firstColumn(), row);
    }
    if (move.stamps) {
      move.stamp(chunk, row, row + 1, storage.clock);
    }
    return id;
  }

  @Override
  public boolean add(long id, @Nullable Object value) {
    if (value == null) {
      return false;
    }
    int location = entities.locate(id);
    Route route = adding.find(location, value.getClass());
    if (route == null || !route.carry(id, Store.rowOf(location))) {
      return false;
    }
    route.write(value);
    return true;
  }

  @Override
  public boolean remove(long id, @Nullable Class<?> type) {
    int location = entities.locate(id);
    Route route = removing.find(location, type);
    return route != null && route.carry(id, Store.rowOf(location));
  }

  @Override
  public void beforeSet(int location, Shape shape) {
    if (++fullSets % MOVES_PER_ROUTE == 0 && shape.slots.length == 1) {
      ColumnChunk from = storage.chunks.at(location);
      Move move = storage.archetypes.setting(from.archetype, shape);
      if (move.plainValues == 1) {
        open(adding, from, move, shape.slots[0]);
      }
    }
  }

  @Override
  public void beforeRemove(int location, Slot slot) {
    if (++fullRemovals % MOVES_PER_ROUTE == 0 && slot.ownsItsClass()) {
      ColumnChunk from = storage.chunks.at(location);
      open(removing, from, storage.archetypes.removing(from.archetype, slot), slot);
    }
  }

  private void open(Routes routes, ColumnChunk from, Move move, Slot slot) {
    boolean onlyCopies =
        move.source != move.target && !move.source.hasReferences && !move.target.watched;
    if (onlyCopies && !move.target.chunks.isEmpty()) {
      Route known = routes.find(from.locationOf(0), slot.javaType());
      routes.put(from.id, known != null ? known : new Route(storage, from, move, slot));
    }
  }
}
