package dev.colonnade.internal.chunk;

import dev.colonnade.Lookup;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.ChangeClock;
import dev.colonnade.internal.storage.Columns;
import dev.colonnade.internal.storage.FieldReader;
import dev.colonnade.internal.storage.Filter;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Shape;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.internal.storage.SlotLookup;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.StorageImage;
import dev.colonnade.internal.storage.Structure;
import dev.colonnade.internal.util.Invariants;
import dev.colonnade.spi.GameObject;
import dev.colonnade.spi.RowReader;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.Store;
import dev.colonnade.spi.SystemBody;
import dev.colonnade.spi.ValueType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The chunked layout. */
public final class ChunkStorage implements Storage {
  final EntityTable entities;
  final Structure structure;
  final Chunks chunks;
  final Archetypes archetypes;
  final ChunkMover chunkMover;
  final Rows rows;
  final ChangeClock clock;

  public ChunkStorage(EntityTable entities, Structure structure, ChangeClock clock) {
    this.entities = entities;
    this.structure = structure;
    this.clock = clock;
    chunks = new Chunks(structure);
    archetypes = new Archetypes(chunks);
    chunkMover = new ChunkMover(entities, chunks, clock);
    rows = new Rows(entities, structure);
  }

  @Override
  public void spawn(long id, Shape shape, Object[] values, int first) {
    Move move = archetypes.setting(archetypes.empty, shape);
    ColumnChunk chunk = move.target.claimRow();
    move.write(chunk, place(id, chunk, chunk.claimedRow), values, first, clock);
  }

  @Override
  public void spawnMany(long[] ids, Shape shape, Object[] values) {
    if (ids.length != 0) {
      rows.compact();
    }
    Move move = archetypes.setting(archetypes.empty, shape);
    for (int next = 0; next < ids.length; ) {
      ColumnChunk chunk = move.target.lastWithRoom(ids.length - next);
      int start = chunk.size;
      while (next < ids.length && chunk.size < chunk.capacity()) {
        place(ids[next++], chunk, chunk.size++);
      }
      move.fill(chunk, start, chunk.size, values, clock);
    }
  }

  @Override
  public void spawnBlank(long id, Shape shape) {
    Move move = archetypes.setting(archetypes.empty, shape);
    ColumnChunk chunk = move.target.claimRow();
    int row = place(id, chunk, chunk.claimedRow);
    move.stamp(chunk, row, row + 1, clock);
  }

  @Override
  public void despawn(int index, int location) {
    entities.release(index);
    rows.vacate(chunks.at(location), Store.rowOf(location));
    structure.changed();
  }

  @Override
  public void set(int index, int location, Shape shape, Object[] values, int first) {
    ColumnChunk chunk = chunks.at(location);
    Move move = archetypes.setting(chunk.archetype, shape);
    int row = Store.rowOf(location);
    if (move.target != move.source) {
      chunk = rows.move(index, chunk, row, move);
      row = chunk.claimedRow;
    }
    move.write(chunk, row, values, first, clock);
  }

  @Override
  public boolean remove(int index, int location, Slot slot) {
    ColumnChunk chunk = chunks.at(location);
    Move move = archetypes.removing(chunk.archetype, slot);
    if (move.target == move.source) {
      return false;
    }
    rows.move(index, chunk, Store.rowOf(location), move);
    return true;
  }

  @Override
  public @Nullable Slot present(int location, Slot slot) {
    return chunks.at(location).archetype.present(slot);
  }

  @Override
  public @Nullable Object find(int location, Slot slot) {
    ColumnChunk chunk = chunks.at(location);
    Slot present = chunk.archetype.present(slot);
    return present == null
        ? null
        : present
            .type()
            .read(chunk.arrays, chunk.archetype.firstColumn(present), Store.rowOf(location));
  }

  @Override
  public Slot[] componentsAt(int location) {
    return chunks.at(location).archetype.slots;
  }

  @Override
  public int indexAt(int location) {
    return chunks.at(location).entities[Store.rowOf(location)];
  }

  @Override
  public GameObject objectAt(int location) {
    throw new IllegalStateException("The chunked layout has no game objects.");
  }

  @Override
  public void readFields(int location, Slot slot, Object[] arrays, int row) {
    ColumnChunk chunk = chunks.at(location);
    int first = chunk.archetype.firstColumn(slot);
    for (int column = 0; column < arrays.length; column++) {
      Columns.copy(chunk.arrays[first + column], Store.rowOf(location), arrays[column], row);
    }
  }

  @Override
  public void writeFields(int location, Slot slot, Object[] arrays, int row) {
    ColumnChunk chunk = chunks.at(location);
    int first = chunk.archetype.firstColumn(slot);
    for (int column = 0; column < arrays.length; column++) {
      Columns.copy(arrays[column], row, chunk.arrays[first + column], Store.rowOf(location));
    }
  }

  @Override
  public FieldReader fieldReader(Slot slot, int column) {
    return new FieldReader() {
      @Override
      public long orderedBits(int location) {
        return Columns.orderedBits(arrayAt(location), Store.rowOf(location));
      }

      @Override
      public @Nullable Object reference(int location) {
        return ((Object[]) arrayAt(location))[Store.rowOf(location)];
      }

      private Object arrayAt(int location) {
        ColumnChunk chunk = chunks.at(location);
        return chunk.arrays[chunk.archetype.firstColumn(slot) + column];
      }
    };
  }

  @Override
  public long stampAt(int location, Slot slot, boolean added) {
    RowMarks marks = chunks.at(location).marksOf(slot);
    return (added ? marks.added : marks.changed)[Store.rowOf(location)];
  }

  @Override
  public void setStamps(int location, Slot slot, long changed, long added) {
    RowMarks marks = chunks.at(location).marksOf(slot);
    int row = Store.rowOf(location);
    marks.stamp(row, row + 1, changed, false);
    marks.added[row] = added;
  }

  @Override
  public Matcher matcher(Filter filter) {
    return new ChunkMatcher(this, filter);
  }

  @Override
  public Lookup<?> lookup(Slot slot, boolean views) {
    if (!slot.isFamily() && slot.type() instanceof ValueType<?> value) {
      return views ? value.chunkViews(slot) : value.chunkValues(slot);
    }
    return slot.isByReference() ? new ReferenceLookup(slot) : new SlotLookup(entities, this, slot);
  }

  @Override
  public void runListed(SystemBody body, Run run, int[] locations, int from, int to) {
    body.runLocations(run, locations, from, to);
  }

  @Override
  public Object rowAt(RowReader reader, int location) {
    return reader.fromChunk(location, entities.idAt(indexAt(location)));
  }

  @Override
  public void clear() {
    archetypes.all().forEach(Archetype::clear);
    entities.releaseAll();
    structure.changed();
  }

  @Override
  public void compact() {
    rows.compact();
  }

  @Override
  public void trim() {
    rows.compact();
    archetypes.trim();
    structure.changed();
  }

  @Override
  public StorageImage newImage() {
    return new ChunkImage(this);
  }

  @Override
  public Usage usage() {
    List<Archetype> inUse =
        archetypes.all().stream().filter(archetype -> archetype.size() > 0).toList();
    return new Usage(
        inUse.size(),
        inUse.stream().mapToInt(archetype -> (archetype.size() - 1) / Chunks.MAX_ROWS + 1).sum(),
        archetypes.all().stream().mapToLong(Archetype::bytes).sum());
  }

  @Override
  public void checkInvariants() {
    archetypes.all().forEach(archetype -> archetype.checkInvariants(entities));
    Invariants.hold(
        archetypes.all().stream().mapToInt(Archetype::size).sum() == entities.aliveCount(),
        "every living entity has a row");
  }

  private int place(long id, ColumnChunk chunk, int row) {
    chunk.entities[row] = (int) id;
    entities.place(id, chunk.locationOf(row));
    structure.changed();
    return row;
  }
}
