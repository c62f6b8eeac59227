package dev.colonnade.internal.storage.chunk;

import dev.colonnade.Lookup;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.GeneralLookup;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.MutableStorage;
import dev.colonnade.internal.storage.StorageImage;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.Invariants;
import dev.colonnade.spi.RowReader;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.Store;
import dev.colonnade.spi.SystemBody;
import dev.colonnade.spi.ValueType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The chunked layout. */
public final class ChunkStorage implements MutableStorage {
  final EntityTable entities;
  final StructureVersion structure;
  final ChunkTable chunks;
  final Archetypes archetypes;
  final RowAllocator rows;
  private final BulkMover bulkMover;

  public ChunkStorage(EntityTable entities, StructureVersion structure, ChangeClock clock) {
    this.entities = entities;
    this.structure = structure;
    chunks = new ChunkTable();
    archetypes = new Archetypes(chunks, clock, structure);
    rows = new RowAllocator(entities, structure);
    bulkMover = new BulkMover(entities, chunks, archetypes, rows, structure);
  }

  @Override
  public void register(ComponentInfo component) {
    chunks.register(new ChunkStore(component, entities, this));
  }

  @Override
  public ChunkStore store(ComponentInfo component) {
    return chunks.store(component);
  }

  @Override
  public void spawn(long id, ComponentList types, Object[] values, int first) {
    ArchetypeEdge edge = archetypes.setting(archetypes.empty, types);
    ColumnChunk chunk = edge.target.claimRow();
    edge.write(chunk, place(id, chunk, chunk.claimedRow), values, first);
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
      edge.fill(chunk, start, chunk.size, values);
    }
  }

  @Override
  public void spawnBlank(long id, ComponentList types) {
    ArchetypeEdge edge = archetypes.setting(archetypes.empty, types);
    ColumnChunk chunk = edge.target.claimRow();
    int row = place(id, chunk, chunk.claimedRow);
    edge.stamp(chunk, row, row + 1);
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
    edge.write(chunk, row, values, first);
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
  public void despawnAll(Matcher matcher) {
    bulkMover.despawn(((ChunkMatcher) matcher).populated());
  }

  @Override
  public void setAll(Matcher matcher, ComponentList types, Object[] values) {
    List<Archetype> populated = ((ChunkMatcher) matcher).populated();
    // Replacing values is no structural change, so it may not compact. It goes round the gaps.
    if (rows.mayHaveGaps()
        && populated.stream().allMatch(own -> archetypes.setting(own, types).target == own)) {
      matcher.locations().forEachRemaining((int at) -> set(indexAt(at), at, types, values, 0));
    } else {
      bulkMover.set(populated, types, values);
    }
  }

  @Override
  public int removeAll(Matcher matcher, ComponentInfo component) {
    return bulkMover.remove(((ChunkMatcher) matcher).archetypes(), component);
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
  public void readColumn(IntList locations, ComponentInfo component, int column, Object array) {
    int[] at = locations.array();
    for (int from = 0, to = 1; from < locations.size(); from = to++) {
      while (to < locations.size() && at[to] == at[to - 1] + 1 && Store.rowOf(at[to]) != 0) {
        to++;
      }
      ColumnChunk chunk = chunks.at(at[from]);
      Object source = chunk.arrays[chunk.archetype.firstColumn(component) + column];
      System.arraycopy(source, Store.rowOf(at[from]), array, from, to - from);
    }
  }

  @Override
  public long stampAt(int location, ComponentInfo component, boolean added) {
    RowStamps stamps = chunks.at(location).stampsOf(component);
    return (added ? stamps.added : stamps.changed)[Store.rowOf(location)];
  }

  @Override
  public void setStamps(int location, ComponentInfo component, long changed, long added) {
    RowStamps stamps = chunks.at(location).stampsOf(component);
    int row = Store.rowOf(location);
    stamps.stamp(row, row + 1, changed, false);
    stamps.added[row] = added;
  }

  @Override
  public Matcher matcher(Filter filter) {
    return new ChunkMatcher(this, filter);
  }

  @Override
  public Lookup<?> lookup(ComponentInfo component, boolean views) {
    if (!component.isFamily() && component.type() instanceof ValueType<?> value) {
      return views ? value.chunkViews(store(component)) : value.chunkValues(store(component));
    }
    return component.isByReference()
        ? store(component).referenceLookup()
        : new GeneralLookup(entities, this, component);
  }

  @Override
  public void runListed(
      SystemBody body, Run run, int[] locations, int[] parents, int from, int to) {
    int step = RowLoop.ROW_BY_ROW ? 1 : to - from;
    for (int start = from; start < to; start += step) {
      body.runLocations(run, locations, parents, start, start + step);
    }
  }

  @Override
  public Object rowAt(RowReader reader, int location) {
    return reader.fromChunk(location, entities.idAt(indexAt(location)));
  }

  @Override
  public void clear() {
    archetypes.all().forEach(Archetype::clear);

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
