package dev.colonnade.internal.chunk;

import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Shape;
import dev.colonnade.internal.storage.Shortcut;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.spi.Store;
import org.jspecify.annotations.Nullable;

/**
 * Repeats the moves that need no new memory, no search and no marks, through {@link Route}s.
 *
 * <p>Every other case is a return and not a call, so the machine code is small enough to inline
 * into the user's loop, and saves no registers round calls that it seldom makes.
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
    if (++fullSets % MOVES_PER_ROUTE == 0 && shape.isOnePlainValue()) {
      ColumnChunk from = storage.chunks.at(location);
      open(adding, from, storage.archetypes.setting(from.archetype, shape), shape.slots[0]);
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
