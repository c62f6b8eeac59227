package dev.colonnade.internal.storage.chunk;

import dev.colonnade.Lookup;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.FieldReader;
import dev.colonnade.internal.storage.GeneralLookup;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.StorageImage;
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
  final StructureVersion structure;
  final ChunkTable chunks;
  final Archetypes archetypes;
  final ChunkMover chunkMover;
  final RowAllocator rows;
  final ChangeClock clock;

  public ChunkStorage(EntityTable entities, StructureVersion structure, ChangeClock clock) {
    this.entities = entities;
    this.structure = structure;
    this.clock = clock;
    chunks = new ChunkTable(structure);
    archetypes = new Archetypes(chunks);
    chunkMover = new ChunkMover(entities, chunks, clock);
    rows = new RowAllocator(entities, structure);
  }

  @Override
  public void spawn(long id, ComponentList types, Object[] values, int first) {
    ArchetypeEdge edge = archetypes.setting(archetypes.empty, types);
    ColumnChunk chunk = edge.target.claimRow();
    edge.write(chunk, place(id, chunk, chunk.claimedRow), values, first, clock);
  }

  @Override
  public void spawnMany(long[] ids, ComponentList types, Object[] values) {
    if (ids.length != 0) {
      rows.compact();
    }
    ArchetypeEdge edge = archetypes.setting(archetypes.empty, types);
    for (int next = 0; next < ids.length; ) {
      ColumnChunk chunk = edge.target.lastWithRoom(ids.length - next);
      int start = chunk.size;
      while (next < ids.length && chunk.size < chunk.capacity()) {
        place(ids[next++], chunk, chunk.size++);
      }
      edge.fill(chunk, start, chunk.size, values, clock);
    }
  }

  @Override
  public void spawnBlank(long id, ComponentList types) {
    ArchetypeEdge edge = archetypes.setting(archetypes.empty, types);
    ColumnChunk chunk = edge.target.claimRow();
    int row = place(id, chunk, chunk.claimedRow);
    edge.stamp(chunk, row, row + 1, clock);
  }

  @Override
  public void despawn(int index, int location) {
    entities.release(index);
    rows.vacate(chunks.at(location), Store.rowOf(location));
    structure.changed();
  }

  @Override
  public void set(int index, int location, ComponentList types, Object[] values, int first) {
    ColumnChunk chunk = chunks.at(location);
    ArchetypeEdge edge = archetypes.setting(chunk.archetype, types);
    int row = Store.rowOf(location);
    if (edge.target != edge.source) {
      chunk = rows.move(index, chunk, row, edge);
      row = chunk.claimedRow;
    }
    edge.write(chunk, row, values, first, clock);
  }

  @Override
  public boolean remove(int index, int location, ComponentInfo component) {
    ColumnChunk chunk = chunks.at(location);
    ArchetypeEdge edge = archetypes.removing(chunk.archetype, component);
    if (edge.target == edge.source) {
      return false;
    }
    rows.move(index, chunk, Store.rowOf(location), edge);
    return true;
  }

  @Override
  public @Nullable ComponentInfo present(int location, ComponentInfo component) {
    return chunks.at(location).archetype.present(component);
  }

  @Override
  public @Nullable Object find(int location, ComponentInfo component) {
    ColumnChunk chunk = chunks.at(location);
    ComponentInfo present = chunk.archetype.present(component);
    return present == null
        ? null
        : present
            .type()
            .read(chunk.arrays, chunk.archetype.firstColumn(present), Store.rowOf(location));
  }

  @Override
  public ComponentInfo[] componentsAt(int location) {
    return chunks.at(location).archetype.components;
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
  public void readFields(int location, ComponentInfo component, Object[] arrays, int row) {
    ColumnChunk chunk = chunks.at(location);
    int first = chunk.archetype.firstColumn(component);
    for (int column = 0; column < arrays.length; column++) {
      Columns.copy(chunk.arrays[first + column], Store.rowOf(location), arrays[column], row);
    }
  }

  @Override
  public void writeFields(int location, ComponentInfo component, Object[] arrays, int row) {
    ColumnChunk chunk = chunks.at(location);
    int first = chunk.archetype.firstColumn(component);
    for (int column = 0; column < arrays.length; column++) {
      Columns.copy(arrays[column], row, chunk.arrays[first + column], Store.rowOf(location));
    }
  }

  @Override
  public FieldReader fieldReader(ComponentInfo component, int column) {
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
        return chunk.arrays[chunk.archetype.firstColumn(component) + column];
      }
    };
  }

  @Override
  public long stampAt(int location, ComponentInfo component, boolean added) {
    RowStamps marks = chunks.at(location).marksOf(component);
    return (added ? marks.added : marks.changed)[Store.rowOf(location)];
  }

  @Override
  public void setStamps(int location, ComponentInfo component, long changed, long added) {
    RowStamps marks = chunks.at(location).marksOf(component);
    int row = Store.rowOf(location);
    marks.stamp(row, row + 1, changed, false);
    marks.added[row] = added;
  }

  @Override
  public Matcher matcher(Filter filter) {
    return new ChunkMatcher(this, filter);
  }

  @Override
  public Lookup<?> lookup(ComponentInfo component, boolean views) {
    if (!component.isFamily() && component.type() instanceof ValueType<?> value) {
      return views ? value.chunkViews(component) : value.chunkValues(component);
    }
    return component.isByReference()
        ? new ReferenceLookup(component)
        : new GeneralLookup(entities, this, component);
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
        inUse.stream()
            .mapToInt(archetype -> (archetype.size() - 1) / ChunkTable.MAX_ROWS + 1)
            .sum(),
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
