package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.WatchedComponent;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.util.IndexSet;
import dev.colonnade.internal.util.Invariants;
import dev.colonnade.spi.Block;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.Store;
import dev.colonnade.spi.ViewScope;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entities that have exactly one set of components, sparse ones aside.
 *
 * <p>Every chunk but the last spans {@link ChunkTable#MAX_ROWS} rows, so a row's position is its
 * chunk's place times that, plus its row. The last chunk is empty only if it is also the first, and
 * only a lone chunk has a smaller capacity: it starts at a few rows and doubles. Positions
 * therefore follow from the operations alone, not from spare memory. Between systems some may be
 * gaps (see {@link RowAllocator}), but never the last.
 */
final class Archetype {
  /** The order of iteration: by the saved names of the components. */
  static final Comparator<Archetype> ORDER =
      (a, b) -> Arrays.compare(a.components, b.components, ComponentInfo.BY_NAME);

  private static final int FIRST_CAPACITY = 8;
  private static final Column STAMPS = new Column("", ColumnKind.LONG, long.class, List.of());

  /** In order of name. */
  final ComponentInfo[] components;

  /**
   * Each component's columns in turn; a watched one's are followed by its changed and added stamps.
   */
  final List<Column> columns;

  final int[] referenceColumns;

  final ChangeClock clock;
  private final ViewScope scope;

  final boolean hasReferences;
  final boolean watched;
  final IndexSet gaps = new IndexSet();
  boolean awaitsCompaction;
  final EdgeTable edges = new EdgeTable();
  final List<ColumnChunk> chunks = new ArrayList<>();

  private final int[] firstColumnByComponent;
  private final ChunkTable chunkTable;
  private final ArrayDeque<ColumnChunk> spares = new ArrayDeque<>(0);
  private @Nullable ColumnChunk last;

  Archetype(
      List<ComponentInfo> sortedComponents,
      ChunkTable chunkTable,
      ChangeClock clock,
      ViewScope scope) {
    this.clock = clock;
    this.scope = scope;
    this.components = sortedComponents.toArray(ComponentInfo[]::new);
    this.chunkTable = chunkTable;
    firstColumnByComponent =
        new int[sortedComponents.stream().mapToInt(component -> component.id + 1).max().orElse(0)];
    Arrays.fill(firstColumnByComponent, -1);
    List<Column> all = new ArrayList<>();
    for (ComponentInfo component : components) {
      firstColumnByComponent[component.id] = all.size();
      all.addAll(columnsOf(component));
    }
    columns = List.copyOf(all);

    watched = sortedComponents.stream().anyMatch(clock::isWatched);
    referenceColumns =
        IntStream.range(0, all.size())
            .filter(i -> all.get(i).kind() == ColumnKind.REFERENCE)
            .toArray();
    hasReferences = referenceColumns.length != 0;
  }

  /** A component's columns, followed by its changed and added stamps if it is watched. */
  List<Column> columnsOf(ComponentInfo component) {
    List<Column> own = component.type().columns();
    return clock.isWatched(component)
        ? Stream.concat(own.stream(), Stream.of(STAMPS, STAMPS)).toList()
        : own;
  }

  /** Wraps the arrays of {@link #columnsOf} a component. */
  Block newBlock(ComponentInfo component, Object[] arrays, int first) {
    Block block = component.type().newBlock(arrays, first);
    block.scope = scope;
    WatchedComponent stamps = clock.watched(component);
    if (stamps != null) {
      int column = first + component.type().columns().size();
      block.marks = new RowStamps(stamps, (long[]) arrays[column], (long[]) arrays[column + 1]);
    }
    return block;
  }

  /** Where a component's columns start, or -1 if it is absent. */
  int firstColumn(ComponentInfo component) {
    return component.id < firstColumnByComponent.length ? firstColumnByComponent[component.id] : -1;
  }

  /** The component itself, the member of a family, or null. */
  @Nullable ComponentInfo present(ComponentInfo component) {
    if (!component.isFamily()) {
      return firstColumn(component) < 0 ? null : component;
    }
    for (ComponentInfo own : components) {
      if (own.family == component) {
        return own;
      }
    }
    return null;
  }

  /** The number of entities. */
  int size() {
    return last == null ? 0 : last.firstPosition + last.size - gaps.count();
  }

  int locationAt(int position) {
    return chunks.get(Store.chunkOf(position)).locationOf(Store.rowOf(position));
  }

  /**
   * Takes the lowest gap, or else a new last row, for an entity. Returns its chunk, whose {@code
   * claimedRow} is the row.
   */
  ColumnChunk claimRow() {
    if (gaps.count() != 0) {
      int position = gaps.takeLowest();
      ColumnChunk chunk = chunks.get(Store.chunkOf(position));
      chunk.claimedRow = Store.rowOf(position);
      return chunk;
    }
    ColumnChunk chunk = lastWithRoom();
    chunk.claimedRow = chunk.size++;
    return chunk;
  }

  /** Drops the last row, and any gaps that would then be last. The caller clears its references. */
  void dropLastRow() {
    if (gaps.count() != 0 && size() == 1) {
      clear();
      return;
    }
    while (true) {
      if (--last().size == 0 && chunks.size() > 1) {
        retireLast();
      }
      int position = last().firstPosition + last().size - 1;
      if (gaps.count() == 0 || !gaps.contains(position)) {
        return;
      }
      gaps.remove(position);
    }
  }

  @SuppressWarnings("NullAway") // Callers know of a row.
  ColumnChunk last() {
    return last;
  }

  /** The last chunk, with room for at least one more row. */
  ColumnChunk lastWithRoom() {
    ColumnChunk chunk = last;
    return chunk != null && chunk.size < chunk.capacity() ? chunk : lastWithRoom(1);
  }

  /** The last chunk, with room for as many of {@code rows} as one chunk can take. */
  ColumnChunk lastWithRoom(int rows) {
    ColumnChunk chunk = last;
    if (chunk == null || chunk.size == ChunkTable.MAX_ROWS) {
      chunk = takeChunk(chunk == null ? rows : ChunkTable.MAX_ROWS);
      chunkTable.attach(chunk);
      append(chunk);
    } else if (chunk.capacity() < ChunkTable.MAX_ROWS && rows > chunk.capacity() - chunk.size) {
      chunk.resize(capacityFor(chunk.size + Math.min(rows, ChunkTable.MAX_ROWS)));
      chunkTable.publish(chunk);
    }
    return chunk;
  }

  /** An empty, detached chunk with room for {@code rows}, or for a full chunk's. */
  ColumnChunk takeChunk(int rows) {
    ColumnChunk spare = spares.poll();
    return spare != null ? spare : ColumnChunk.allocate(this, capacityFor(rows));
  }

  /** Adds an attached chunk at the end. */
  void append(ColumnChunk chunk) {
    chunk.firstPosition = chunks.size() * ChunkTable.MAX_ROWS;
    chunks.add(chunk);
    last = chunk;
  }

  /**
   * Takes over an attached chunk. It must be full, unless this archetype has no partly filled
   * chunk.
   */
  void adopt(ColumnChunk chunk) {
    if (last != null && last.size == 0) {
      retireLast();
    }
    // One spare goes for each chunk that comes, or chunks that keep arriving would pile up.
    if (!spares.isEmpty()) {
      spares.pop().discard();
    }
    if (last == null || last.size == ChunkTable.MAX_ROWS) {
      append(chunk);
      return;
    }
    if (last.capacity() < ChunkTable.MAX_ROWS) {
      last.resize(ChunkTable.MAX_ROWS);
      chunkTable.publish(last);
    }
    ColumnChunk partial = chunks.remove(chunks.size() - 1);
    append(chunk);
    append(partial);
  }

  /** Forgets the chunks, which are detached and whose arrays have gone elsewhere. */
  void abandonChunks() {
    chunks.clear();
    last = null;
  }

  /** Detaches the emptied last chunk, and keeps it for reuse if it is of full size. */
  void retireLast() {
    ColumnChunk chunk = chunks.remove(chunks.size() - 1);
    last = chunks.isEmpty() ? null : chunks.get(chunks.size() - 1);
    chunkTable.detach(chunk);
    if (chunk.capacity() == ChunkTable.MAX_ROWS) {
      spares.push(chunk);
    } else {
      chunk.discard();
    }
  }

  /** Drops every row, and keeps the memory. */
  void clear() {
    gaps.clear();
    while (last != null) {
      last.truncate(0);
      if (chunks.size() == 1) {
        return;
      }
      retireLast();
    }
  }

  void trim() {
    if (last != null && last.size == 0) {
      retireLast();
    } else if (last != null && chunks.size() == 1 && capacityFor(last.size) < last.capacity()) {
      last.resize(capacityFor(last.size));
      chunkTable.publish(last);
    }
    chunks.forEach(chunkTable::trimSparse);
    spares.forEach(ColumnChunk::discard);
    spares.clear();

    gaps.trim();
    edges.clear();
  }

  long bytes() {
    return Stream.concat(chunks.stream(), spares.stream()).mapToLong(ColumnChunk::bytes).sum();
  }

  void checkInvariants(EntityTable entities) {
    Invariants.hold(
        last == (chunks.isEmpty() ? null : chunks.get(chunks.size() - 1)),
        "last is the last chunk");
    for (ColumnChunk chunk : chunks) {
      Invariants.hold(
          chunk == last || chunk.size == ChunkTable.MAX_ROWS, "all chunks but the last are full");
      Invariants.hold(
          chunks.size() == 1 || (chunk.size > 0 && chunk.capacity() == ChunkTable.MAX_ROWS),
          "only a lone chunk is empty or small");
      Invariants.hold(chunkTable.at(chunk.locationOf(0)) == chunk, "a chunk is found by its id");
      for (int i = 0; i < components.length; i++) {
        Invariants.hold(
            chunkTable.store(components[i]).block(chunk.id) == chunk.blocks[i],
            "a chunk's blocks are published");
      }
      Invariants.hold(
          chunks.get(Store.chunkOf(chunk.firstPosition)) == chunk, "a chunk knows its place");
      for (int row = 0; row < chunk.size; row++) {
        if (gaps.contains(chunk.firstPosition + row)) {
          Invariants.hold(
              awaitsCompaction && (chunk != last || row + 1 < chunk.size),
              "a gap is noted, and is not last");
          checkNoStaleReferences(chunk, row, row + 1);
        } else {
          Invariants.hold(
              entities.locationAt(chunk.entities[row]) == chunk.locationOf(row),
              "the table points at each row");
          for (RowStamps stamps : chunk.stamps) {
            stamps.checkInvariants(row);
          }
        }
      }
      checkNoStaleReferences(chunk, chunk.size, chunk.capacity());
      for (SparseColumns sparse : chunk.sparse) {
        Invariants.hold(
            chunkTable.store(sparse.component).sparseIn(chunk) == sparse,
            "a chunk's sparse columns are published");
        sparse.checkInvariants(chunk);
      }
    }
    spares.forEach(spare -> checkNoStaleReferences(spare, 0, spare.capacity()));
  }

  private void checkNoStaleReferences(ColumnChunk chunk, int from, int to) {
    for (int column : referenceColumns) {
      Object[] references = (Object[]) chunk.arrays[column];
      Invariants.hold(
          Arrays.stream(references, from, to).allMatch(Objects::isNull),
          "dead rows hold no references");
    }
  }

  static int capacityFor(int rows) {
    return rows >= ChunkTable.MAX_ROWS
        ? ChunkTable.MAX_ROWS
        : Math.max(FIRST_CAPACITY, Integer.highestOneBit(rows * 2 - 1));
  }
}
