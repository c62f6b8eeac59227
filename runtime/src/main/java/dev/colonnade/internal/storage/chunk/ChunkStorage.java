package dev.colonnade.internal.storage.chunk;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Lookup;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.FieldVisitor;
import dev.colonnade.internal.storage.GeneralLookup;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.MutableStorage;
import dev.colonnade.internal.storage.RoomCheck;
import dev.colonnade.internal.storage.StorageImage;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.Invariants;
import dev.colonnade.spi.Matches;
import dev.colonnade.spi.RowIterator;
import dev.colonnade.spi.RowReader;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.Store;
import dev.colonnade.spi.SystemBody;
import dev.colonnade.spi.ValueType;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** The chunked layout. */
public final class ChunkStorage implements MutableStorage {
  final EntityTable entities;
  final StructureVersion structure;
  final ChunkTable chunks;
  final AwakeArchetypes awake;
  final Archetypes archetypes;
  final RowAllocator rows;
  final SparseComponents sparse;
  private final BulkMover bulkMover;
  private final IntList selected = new IntList();

  public ChunkStorage(EntityTable entities, StructureVersion structure, ChangeClock clock) {
    this.entities = entities;
    this.structure = structure;
    chunks = new ChunkTable();
    sparse = new SparseComponents(chunks, structure, clock);
    awake = new AwakeArchetypes(structure);
    archetypes = new Archetypes(chunks, awake, sparse, clock, structure);
    rows = new RowAllocator(entities, structure, sparse);
    bulkMover = new BulkMover(entities, chunks, archetypes, rows, sparse, structure);
  }

  @Override
  public void register(ComponentInfo component) {
    chunks.register(component, new ChunkStore(component, entities, this, chunks));
  }

  @Override
  public ChunkStore store(ComponentInfo component) {
    return chunks.store(component);
  }

  @Override
  public @Nullable RoomCheck roomCheck(int sets, int rows, boolean replacing) {
    return sets <= chunks.room() - rows / ChunkTable.MAX_ROWS
        ? null
        : new ChunkDemand(chunks, archetypes, replacing);
  }

  @Override
  public void spawn(long id, ComponentList types, Object[] values, int first) {
    ArchetypeEdge edge = archetypes.setting(archetypes.empty, types);
    ColumnChunk chunk = edge.target.claimRow();
    try {
      edge.write(chunk, chunk.claimedRow, values, first);
    } catch (Throwable failure) {
      throw unclaim(chunk, failure);
    }
    place(id, chunk);
  }

  @Override
  public void spawnMany(long[] ids, ComponentList types, Object[] values) {
    if (ids.length != 0) {
      bulkMover.spawn(ids, types, values);
      awake.sweepIfDue();
    }
  }

  @Override
  public void spawnBlank(long id, ComponentList types) {
    ArchetypeEdge edge = archetypes.setting(archetypes.empty, types);
    ColumnChunk chunk = edge.target.claimRow();
    try {
      edge.writeBlank(chunk, chunk.claimedRow);
    } catch (Throwable failure) {
      throw unclaim(chunk, failure);
    }
    place(id, chunk);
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
      rows.move(index, chunk, row, edge, values, first);
    } else {
      if (types.components.length > 1) {
        edge.makeRoom(chunk);
      }
      edge.write(chunk, row, values, first);
    }
    awake.sweepIfDue();
  }

  @Override
  public boolean remove(int index, int location, ComponentInfo component) {
    ColumnChunk chunk = chunks.at(location);
    if (component.isSparse()) {
      return sparse.remove(chunk, Store.rowOf(location), component);
    }
    ArchetypeEdge edge = archetypes.removing(chunk.archetype, component);
    if (edge.target == edge.source) {
      return false;
    }
    rows.move(index, chunk, Store.rowOf(location), edge, ArchetypeEdge.NO_VALUES, 0);
    awake.sweepIfDue();
    return true;
  }

  @Override
  public void despawnAll(Matcher matcher) {
    ChunkMatcher own = (ChunkMatcher) matcher;
    if (own.rowFilter.isEmpty()) {
      bulkMover.despawn(own.populated());
    } else {
      forEachMatch(own, (check, at) -> {}, at -> despawn(indexAt(at), at));
    }
  }

  @Override
  public void setAll(Matcher matcher, ComponentList types, Object[] values) {
    ChunkMatcher own = (ChunkMatcher) matcher;
    List<Archetype> populated = own.populated();
    // Replacing values is no structural change, so it may not compact. It goes round the gaps.
    boolean staysAmongGaps =
        rows.mayHaveGaps()
            && populated.stream()
                .allMatch(source -> archetypes.setting(source, types).target == source);
    if (staysAmongGaps || !own.rowFilter.isEmpty()) {
      forEachMatch(
          own, (check, at) -> check.set(at, types), at -> set(indexAt(at), at, types, values, 0));
    } else {
      bulkMover.set(populated, types, values);
      awake.sweepIfDue();
    }
  }

  @Override
  public int removeAll(Matcher matcher, ComponentInfo component) {
    ChunkMatcher own = (ChunkMatcher) matcher;
    if (own.rowFilter.isEmpty() && !component.isSparse()) {
      int count = bulkMover.remove(own.archetypes(), component);
      awake.sweepIfDue();
      return count;
    }
    int[] removed = {0};
    forEachMatch(
        own,
        (check, at) -> check.remove(at, component),
        at -> removed[0] += remove(indexAt(at), at, component) ? 1 : 0);
    return removed[0];
  }

  @Override
  public @Nullable ComponentInfo present(int location, ComponentInfo component) {
    ColumnChunk chunk = chunks.at(location);
    if (!component.isSparse()) {
      return chunk.archetype.present(component);
    }
    SparseColumns columns = sparse.find(chunk, Store.rowOf(location), component);
    return columns == null ? null : columns.component;
  }

  @Override
  public boolean has(int location, ComponentInfo component) {
    return component.isFamily()
        ? present(location, component) != null
        : store(component).blockIfPresent(Store.chunkOf(location), Store.rowOf(location)) != null;
  }

  @Override
  public @Nullable Object find(int location, ComponentInfo component) {
    ComponentInfo present = present(location, component);
    if (present == null) {
      return null;
    }
    ColumnChunk chunk = chunks.at(location);
    return present
        .type()
        .read(arraysOf(chunk, present), firstColumnOf(chunk, present), Store.rowOf(location));
  }

  @Override
  public ComponentInfo[] componentsAt(int location) {
    return chunks.at(location).componentsOf(Store.rowOf(location));
  }

  @Override
  public int indexAt(int location) {
    return chunks.at(location).entities[Store.rowOf(location)];
  }

  @Override
  public void readFields(int location, ComponentInfo component, Object[] arrays, int row) {
    ColumnChunk chunk = chunks.at(location);
    Object[] own = arraysOf(chunk, component);
    int first = firstColumnOf(chunk, component);
    for (int column = 0; column < arrays.length; column++) {
      Columns.copy(own[first + column], Store.rowOf(location), arrays[column], row);
    }
  }

  @Override
  public void writeFields(int location, ComponentInfo component, Object[] arrays, int row) {
    ColumnChunk chunk = chunks.at(location);
    Object[] own = arraysOf(chunk, component);
    int first = firstColumnOf(chunk, component);
    for (int column = 0; column < arrays.length; column++) {
      Columns.copy(arrays[column], row, own[first + column], Store.rowOf(location));
    }
  }

  @Override
  public void readIndexes(IntList locations, IntList indexes) {
    indexes.resize(locations.size());
    copyCells(locations, chunk -> chunk.entities, indexes.array(), false);
  }

  @Override
  public void readColumn(IntList locations, ComponentInfo component, int column, Object array) {
    copyCells(
        locations,
        chunk -> arraysOf(chunk, component)[firstColumnOf(chunk, component) + column],
        array,
        false);
  }

  @Override
  public void writeColumn(IntList locations, ComponentInfo component, int column, Object array) {
    copyCells(
        locations,
        chunk -> arraysOf(chunk, component)[firstColumnOf(chunk, component) + column],
        array,
        true);
  }

  @Override
  public void visitFields(FieldVisitor visitor) {
    awake
        .list()
        .forEach(archetype -> archetype.chunks.forEach(chunk -> chunk.visitFields(visitor)));
  }

  @Override
  public long stampAt(int location, ComponentInfo component, boolean added) {
    RowStamps stamps = stampsOf(chunks.at(location), component);
    return (added ? stamps.added : stamps.changed)[Store.rowOf(location)];
  }

  @Override
  public void setStamps(int location, ComponentInfo component, long changed, long added) {
    RowStamps stamps = stampsOf(chunks.at(location), component);
    int row = Store.rowOf(location);
    stamps.stamp(row, row + 1, changed, false);
    stamps.added[row] = added;
  }

  @Override
  public void reportWrites(ComponentInfo component, IntConsumer listener) {
    store(component).writeListener = listener;
    for (Archetype archetype : archetypes.all()) {
      archetype.allChunks().forEach(chunk -> chunk.reportWrites(component, listener));
    }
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
  public Iterator<Object> rows(RowReader reader, Matches matches, boolean separate) {
    if (!separate) {
      return reader.iterator(matches);
    }
    return new RowIterator<>(matches) {
      @Override
      protected Object at(int location) {
        return reader.fromChunk(matches, Store.chunkOf(location), Store.rowOf(location));
      }
    };
  }

  @Override
  public void forEachRow(RowReader reader, Matches matches, Consumer<Object> action) {
    for (int first = matches.nextRun(); first >= 0; first = matches.nextRun()) {
      int end = Store.rowOf(first) + matches.runLength();
      int step = RowLoop.ROW_BY_ROW ? 1 : matches.runLength();
      for (int row = Store.rowOf(first); row < end; row += step) {
        reader.forEach(matches, Store.chunkOf(first), row, row + step, action);
      }
    }
  }

  @Override
  public void clear() {
    // No allocation, since this ends a restore that has run out of memory.
    for (int i = 0; i < awake.list().size(); i++) {
      awake.list().get(i).clear();
    }
    structure.changed();
  }

  @Override
  public void compact() {
    rows.compact();
    awake.sweepIfDue();
  }

  @Override
  public List<Gaps> gaps() {
    return awake.list().stream()
        .filter(archetype -> archetype.gaps.count() != 0)
        .map(
            archetype ->
                new Gaps(
                    archetype.last().locationOf(archetype.last().size - 1),
                    archetype.gaps.toArray()))
        .collect(toReadOnlyList());
  }

  @Override
  public void reopen(Gaps gaps) {
    Archetype archetype = chunks.at(gaps.location()).archetype;
    int count = gaps.rows().length;
    int end = archetype.size() + count;
    boolean fits =
        count != 0
            && archetype.gaps.count() == 0
            && gaps.rows()[count - 1] < end - 1
            && end <= entities.slotCount()
            && (end - 1) / ChunkTable.MAX_ROWS < archetype.chunks.size() + chunks.room();
    if (fits) {
      rows.reopen(archetype, gaps.rows());
    }
  }

  @Override
  public void trim() {
    structure.changed();
    rows.compact();
    archetypes.trim();
    selected.release();
  }

  @Override
  public StorageImage newImage() {
    return new ChunkImage(this);
  }

  @Override
  public List<Group> groups() {
    return awake.list().stream()
        .filter(archetype -> archetype.size() > 0)
        .map(
            archetype ->
                new Group(Arrays.asList(archetype.components), archetype.size(), archetype.bytes()))
        .collect(toReadOnlyList());
  }

  @Override
  public Usage usage() {
    List<Archetype> inUse =
        awake.list().stream().filter(archetype -> archetype.size() > 0).collect(toReadOnlyList());
    return new Usage(
        inUse.size(),
        inUse.stream()
            .mapToInt(archetype -> (archetype.size() - 1) / ChunkTable.MAX_ROWS + 1)
            .sum(),
        chunks.bytes() + archetypes.all().stream().mapToLong(Archetype::bytes).sum());
  }

  @Override
  public void checkInvariants() {
    archetypes.all().forEach(archetype -> ChunkInvariants.check(archetype, chunks, entities));
    Invariants.hold(
        awake.list().stream().mapToInt(Archetype::size).sum() == entities.aliveCount(),
        "every living entity has a row");
  }

  /** Changes the matches one at a time. That moves no other row, so their locations stay good. */
  private void forEachMatch(
      Matcher matcher, ObjIntConsumer<RoomCheck> announce, IntConsumer change) {
    selected.clear();
    matcher.collect(selected);
    RoomCheck check = roomCheck(selected.size(), 0, false);
    for (int i = 0; check != null && i < selected.size(); i++) {
      announce.accept(check, selected.get(i));
    }
    for (int i = 0; i < selected.size(); i++) {
      change.accept(selected.get(i));
    }
  }

  /**
   * Copies each location's cell from an array of its chunk, or {@code back} to it, a run of rows at
   * a time.
   */
  private void copyCells(
      IntList locations, Function<ColumnChunk, Object> source, Object array, boolean back) {
    int[] at = locations.array();
    for (int from = 0, to; from < locations.size(); from = to) {
      int row = Store.rowOf(at[from]);
      int limit = Math.min(locations.size(), from + ChunkTable.MAX_ROWS - row);
      int offset = at[from] - from;
      to = from + 1;
      while (to < limit && at[to] - to == offset) {
        to++;
      }
      Object cells = source.apply(chunks.at(at[from]));
      if (back) {
        System.arraycopy(array, from, cells, row, to - from);
      } else {
        System.arraycopy(cells, row, array, from, to - from);
      }
    }
  }

  /** The arrays that hold a component which a row has. */
  private Object[] arraysOf(ColumnChunk chunk, ComponentInfo component) {
    return component.isSparse() ? sparseOf(chunk, component).arrays : chunk.arrays;
  }

  /** Where the columns of a component start among {@link #arraysOf} it. */
  private static int firstColumnOf(ColumnChunk chunk, ComponentInfo component) {
    return Math.max(0, chunk.archetype.firstColumn(component));
  }

  private RowStamps stampsOf(ColumnChunk chunk, ComponentInfo component) {
    return component.isSparse()
        ? Objects.requireNonNull(sparseOf(chunk, component).stamps)
        : chunk.stampsOf(component);
  }

  private SparseColumns sparseOf(ColumnChunk chunk, ComponentInfo component) {
    return Objects.requireNonNull(store(component).sparseIn(chunk));
  }

  private void place(long id, ColumnChunk chunk) {
    chunk.entities[chunk.claimedRow] = (int) id;
    entities.place(id, chunk.locationOf(chunk.claimedRow));
    structure.changed();
    awake.sweepIfDue();
  }

  private RuntimeException unclaim(ColumnChunk chunk, Throwable failure) {
    rows.vacate(chunk, chunk.claimedRow);
    return Failures.rethrow(failure);
  }
}
