package dev.colonnade.internal.storage.chunk;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.WatchedComponent;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.util.IndexSet;
import dev.colonnade.spi.Block;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.Store;
import dev.colonnade.spi.ViewScope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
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
 *
 * <p>A method that adds rows allocates before it changes anything. One that drops rows never
 * allocates, so it can undo a change that has run out of memory.
 */
final class Archetype {
  /** The order of iteration: by the saved names of the components. */
  static final Comparator<Archetype> ORDER = Archetype::compareNames;

  private static final int FIRST_CAPACITY = 8;
  private static final Column STAMPS = new Column("", ColumnKind.LONG, long.class, List.of());

  // This object, its lists and sets, and its entry among the archetypes.
  private static final int OWN_BYTES = 400;

  /** In order of name. */
  final ComponentInfo[] components;

  /**
   * Each component's columns in turn; a watched one's are followed by its changed and added stamps.
   */
  final List<Column> columns;

  final int[] referenceColumns;
  final int rowBytes;
  final ChangeClock clock;
  final AwakeArchetypes awake;
  final boolean hasReferences;
  final boolean watched;
  final EdgeTable edges = new EdgeTable();
  final ArrayList<ColumnChunk> chunks = new ArrayList<>(1);

  /** It has room for every row of the chunks. */
  final IndexSet gaps = new IndexSet();

  boolean isAwake;
  boolean hasSlept;
  boolean awaitsCompaction;
  @Nullable Archetype nextToCompact;

  private final ViewScope scope;
  private final ChunkTable chunkTable;
  private final int[] firstColumnByPlace;

  // Covers the components that do not overflow.
  private final int[] firstColumnById;
  private @Nullable ColumnChunk last;
  private @Nullable ColumnChunk firstSpare;

  Archetype(
      List<ComponentInfo> sortedComponents,
      ChunkTable chunkTable,
      AwakeArchetypes awake,
      ChangeClock clock,
      ViewScope scope) {
    this.components = sortedComponents.toArray(new ComponentInfo[0]);
    this.chunkTable = chunkTable;
    this.awake = awake;
    this.clock = clock;
    this.scope = scope;
    firstColumnByPlace = new int[components.length];
    firstColumnById =
        new int
            [sortedComponents.stream()
                .mapToInt(own -> own.overflows ? 0 : own.id + 1)
                .max()
                .orElse(0)];
    Arrays.fill(firstColumnById, -1);
    List<Column> all = new ArrayList<>();
    for (int place = 0; place < components.length; place++) {
      firstColumnByPlace[place] = all.size();
      if (!components[place].overflows) {
        firstColumnById[components[place].id] = all.size();
      }
      all.addAll(columnsOf(components[place]));
    }
    columns = List.copyOf(all);
    rowBytes = Integer.BYTES + Columns.rowBytes(columns);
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
        ? Stream.concat(own.stream(), Stream.of(STAMPS, STAMPS)).collect(toReadOnlyList())
        : own;
  }

  /** Wraps the arrays of {@link #columnsOf} a component. */
  Block newBlock(ComponentInfo component, int[] entities, Object[] arrays, int first) {
    Block block = component.type().newBlock(arrays, first);
    block.scope = scope;
    WatchedComponent stamps = clock.watched(component);
    if (stamps != null) {
      int column = first + component.type().columns().size();
      block.marks = new RowStamps(stamps, (long[]) arrays[column], (long[]) arrays[column + 1]);
    }
    IntConsumer listener = chunkTable.store(component).writeListener;
    if (listener != null) {
      RowReports.install(listener, block, entities);
    }
    return block;
  }

  /** Where a component's columns start, or -1 if it is absent. */
  int firstColumn(ComponentInfo component) {
    if (component.id < firstColumnById.length) {
      return firstColumnById[component.id];
    }
    int place = component.overflows ? placeOf(component) : -1;
    return place < 0 ? -1 : firstColumnByPlace[place];
  }

  /** A component's place among {@link #components}; negative if it is absent. */
  int placeOf(ComponentInfo component) {
    return Arrays.binarySearch(components, component, ComponentInfo.BY_NAME);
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

  ColumnChunk chunkAt(int position) {
    return chunks.get(Store.chunkOf(position));
  }

  @SuppressWarnings("NullAway") // Callers know of a row.
  ColumnChunk last() {
    return last;
  }

  /**
   * Takes the lowest gap, or else a new last row, for an entity. Returns its chunk, whose {@code
   * claimedRow} is the row.
   */
  ColumnChunk claimRow() {
    if (gaps.count() != 0) {
      int position = gaps.takeLowest();
      ColumnChunk chunk = chunkAt(position);
      chunk.claimedRow = Store.rowOf(position);
      return chunk;
    }
    ColumnChunk chunk = last;
    if (chunk == null || chunk.size == chunk.capacity()) {
      chunk = lastWithRoom(1);
    }
    chunk.claimedRow = chunk.size++;
    return chunk;
  }

  /** The last chunk, with room for as many of {@code rows} as one chunk can take. */
  ColumnChunk lastWithRoom(int rows) {
    ColumnChunk chunk = last;
    if (chunk == null || chunk.size == ChunkTable.MAX_ROWS) {
      return addChunk(rows, chunkTable.nextId());
    }
    growLast(chunk.size + Math.min(rows, ChunkTable.MAX_ROWS));
    return chunk;
  }

  /**
   * Appends an empty chunk under a free id, with room for as many of {@code rows} as it can take.
   */
  ColumnChunk addChunk(int rows, int id) {
    int capacity = capacityFor(last == null ? rows : ChunkTable.MAX_ROWS);
    ColumnChunk chunk = takeSpare();
    if (chunk == null) {
      chunk = ColumnChunk.allocate(this, capacity);
    } else if (chunk.capacity() < capacity) {
      chunk.resize(capacity);
    }
    makeRoom(chunks.size() + 1, chunk.capacity());
    chunkTable.makeRoom(chunk, id);
    chunkTable.attach(chunk, id);
    append(chunk);
    return chunk;
  }

  /** Allocates all that it takes to {@link #adopt} some chunks of one capacity. */
  void makeRoomToAdopt(int count, int capacity) {
    if (size() != 0) {
      growLast(ChunkTable.MAX_ROWS);
    }
    makeRoom(size() == 0 ? count : chunks.size() + count, capacity);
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
    dropSpare();
    ColumnChunk partial =
        last == null || last.size == ChunkTable.MAX_ROWS ? null : chunks.remove(chunks.size() - 1);
    append(chunk);
    if (partial != null) {
      append(partial);
    }
  }

  /** Forgets the first chunks, which another archetype has adopted. At most one may be left. */
  void abandonChunks(int count) {
    ColumnChunk left = count < chunks.size() ? last : null;
    chunks.clear();
    last = null;
    if (left != null) {
      append(left);
    }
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

  /** Drops the rows from a position on, and keeps the memory. There must be no gaps. */
  void truncate(int position) {
    while (last != null) {
      last.truncate(Math.max(0, position - last.firstPosition));
      if (last.size != 0 || chunks.size() == 1) {
        return;
      }
      retireLast();
    }
  }

  /** Drops every row, and keeps the memory. */
  void clear() {
    gaps.clear();
    truncate(0);
  }

  /** Drops every row, and gives up the id of every chunk. */
  void retireChunks() {
    clear();
    if (last != null) {
      retireLast();
    }
  }

  void dropSpares() {
    while (firstSpare != null) {
      dropSpare();
    }
  }

  /** Gives back all memory for rows, of which it has none. Its chunk keeps its id. */
  void sleep() {
    isAwake = false;
    hasSlept = true;
    dropSpares();
    if (last != null) {
      chunkTable.withdraw(last);
      last.release();
    }
  }

  /** Gives back the memory that its rows do not need. */
  void shrink() {
    dropSpares();
    chunks.forEach(chunkTable::trimSparse);
    if (last != null && chunks.size() == 1 && capacityFor(last.size) < last.capacity()) {
      last.resize(capacityFor(last.size));
      chunkTable.publish(last);
    }
    gaps.trim(last == null ? 0 : last.firstPosition + last.capacity());
  }

  /** Gives back all that it can, the id of an empty chunk included. */
  void trim() {
    edges.clear();
    if (size() == 0) {
      retireChunks();
    }
    shrink();
  }

  /** The chunks in use, and then the spare ones. */
  Stream<ColumnChunk> allChunks() {
    List<ColumnChunk> all = new ArrayList<>(chunks);
    for (ColumnChunk spare = firstSpare; spare != null; spare = spare.nextSpare) {
      all.add(spare);
    }
    return all.stream();
  }

  private int compareNames(Archetype other) {
    for (int i = 0; i < Math.min(components.length, other.components.length); i++) {
      int order = ComponentInfo.BY_NAME.compare(components[i], other.components[i]);
      if (order != 0) {
        return order;
      }
    }
    return components.length - other.components.length;
  }

  long bytes() {
    return OWN_BYTES
        + (3L * components.length + columns.size() + firstColumnById.length) * Integer.BYTES
        + gaps.bytes()
        + edges.bytes()
        + allChunks().mapToLong(ColumnChunk::bytes).sum();
  }

  static int capacityFor(int rows) {
    return rows >= ChunkTable.MAX_ROWS
        ? ChunkTable.MAX_ROWS
        : Math.max(FIRST_CAPACITY, Integer.highestOneBit(rows * 2 - 1));
  }

  private void growLast(int rows) {
    int capacity = capacityFor(rows);
    if (last().capacity() < capacity) {
      makeRoom(1, capacity);
      last().resize(capacity);
      chunkTable.publish(last());
    }
  }

  private void makeRoom(int chunkCount, int lastCapacity) {
    awake.wake(this);
    chunks.ensureCapacity(chunkCount);
    gaps.makeRoom((chunkCount - 1) * ChunkTable.MAX_ROWS + lastCapacity);
  }

  private void append(ColumnChunk chunk) {
    chunk.firstPosition = chunks.size() * ChunkTable.MAX_ROWS;
    chunks.add(chunk);
    last = chunk;
  }

  /** Detaches the last chunk, which is empty, and keeps it for reuse. */
  private void retireLast() {
    ColumnChunk chunk = chunks.remove(chunks.size() - 1);
    last = chunks.isEmpty() ? null : chunks.get(chunks.size() - 1);
    chunkTable.detach(chunk);
    chunk.nextSpare = firstSpare;
    firstSpare = chunk;
  }

  private @Nullable ColumnChunk takeSpare() {
    ColumnChunk spare = firstSpare;
    if (spare != null) {
      firstSpare = spare.nextSpare;
      spare.nextSpare = null;
    }
    return spare;
  }

  private void dropSpare() {
    ColumnChunk spare = takeSpare();
    if (spare != null) {
      spare.release();
    }
  }
}
