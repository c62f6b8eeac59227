package dev.colonnade.internal.storage.chunk;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.change.ChangeTerm;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Runs;
import dev.colonnade.internal.storage.SystemAccess;
import dev.colonnade.internal.storage.SystemLoop;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Store;
import dev.colonnade.spi.SystemBody;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Caches the awake archetypes that match a filter, and their chunks in one array. */
final class ChunkMatcher implements Matcher {

  private final ChunkStorage storage;
  final SparseFilter rowFilter;
  private final Filter terms;
  private List<Archetype> matching = List.of();
  private List<Archetype> known = List.of();
  private int tested;
  private ColumnChunk[] chunks = {};

  private int[] chunkIds = {};
  private int chunksVersion = -1;

  ChunkMatcher(ChunkStorage storage, Filter filter) {
    this.storage = storage;
    this.rowFilter = new SparseFilter(filter, storage.chunks);
    this.terms = filter;
  }

  /**
   * The matching chunks in iteration order. Some may be empty. They have no gaps while systems run.
   */
  ColumnChunk[] chunks() {
    refresh();
    return chunks;
  }

  @Override
  public void refresh() {
    // An archetype wakes and sleeps with a change to its chunks, so this version covers that too.
    if (chunksVersion != storage.chunks.version()) {
      matchNewArchetypes();
      listChunks();
      chunksVersion = storage.chunks.version();
    }
  }

  @Override
  public int count() {
    refresh();
    int count = 0;
    if (rowFilter.isEmpty()) {
      for (int i = 0; i < matching.size(); i++) {
        count += matching.get(i).size();
      }
    } else {
      for (Runs runs = runs(); runs.next() >= 0; ) {
        count += runs.length();
      }
    }
    return count;
  }

  @Override
  public Runs runs() {
    return new RowWalk(archetypes(), rowFilter);
  }

  @Override
  public void collect(IntList out) {
    if (storage.rows.mayHaveGaps()) {
      Runs runs = runs();
      for (int first = runs.next(); first >= 0; first = runs.next()) {
        out.addRange(first, runs.length());
      }
      return;
    }
    for (ColumnChunk chunk : chunks()) {
      if (rowFilter.isEmpty()) {
        out.addRange(chunk.locationOf(0), chunk.size);
      } else {
        rowFilter.collect(chunk, out);
      }
    }
  }

  @Override
  public void collectChanged(ChangeTerm term, long since, IntList out) {
    int start = out.size();
    ComponentInfo component = term.component();
    if (storage.rows.mayHaveGaps() || component.isSparse()) {
      collect(out);
      out.retain(
          start,
          at ->
              storage.stampAt(
                      at, Objects.requireNonNull(storage.present(at, component)), term.added())
                  > since);
      return;
    }
    for (ColumnChunk chunk : chunks()) {
      ComponentInfo present = Objects.requireNonNull(chunk.archetype.present(component));
      chunk.stampsOf(present).collect(chunk, term.added(), since, !rowFilter.isEmpty(), out);
    }
    if (!rowFilter.isEmpty()) {
      out.retain(start, at -> rowFilter.matches(storage.chunks.at(at), Store.rowOf(at)));
    }
  }

  @Override
  public boolean anyHas(ComponentInfo component) {
    SparseFilter narrower = new SparseFilter(terms.with(List.of(component)), storage.chunks);
    List<Archetype> candidates =
        archetypes().stream()
            .filter(archetype -> component.isSparse() || archetype.present(component) != null)
            .collect(toReadOnlyList());
    return new RowWalk(candidates, narrower).next() >= 0;
  }

  @Override
  public SystemLoop rowLoop(SystemBody body, SystemAccess access) {
    return new RowLoop(this, body, access.stampsChanges());
  }

  @Override
  public SystemLoop columnLoop(SystemBody body, SystemAccess access) {
    return new ColumnLoop(this, body, access, storage);
  }

  /** The ids of the last {@link #chunks}. */
  int[] chunkIds() {
    return chunkIds;
  }

  /** The matching archetypes in iteration order. Some may be empty. */
  List<Archetype> archetypes() {
    refresh();
    return matching;
  }

  /** The matching archetypes that have entities, in a new list. */
  List<Archetype> populated() {
    return archetypes().stream()
        .filter(archetype -> archetype.size() > 0)
        .collect(toReadOnlyList());
  }

  @SuppressWarnings("ReferenceEquality") // A new list is the sign of a sweep.
  private void matchNewArchetypes() {
    if (known != storage.awake.list()) {
      known = storage.awake.list();
      tested = 0;
      matching = List.of();
    }
    if (tested < known.size()) {
      matching =
          merge(
              matching,
              known.subList(tested, known.size()).stream()
                  .filter(this::matches)
                  .sorted(Archetype.ORDER)
                  .collect(toReadOnlyList()));
      tested = known.size();
    }
  }

  private boolean matches(Archetype archetype) {
    return rowFilter.forArchetypes.matches(component -> archetype.present(component) != null);
  }

  /**
   * Merges sorted lists. It compares little if the second is short, since names are slow to
   * compare.
   */
  private static List<Archetype> merge(List<Archetype> many, List<Archetype> few) {
    List<Archetype> merged = new ArrayList<>(many.size() + few.size());
    int taken = 0;
    for (Archetype archetype : few) {
      int place = ~Collections.binarySearch(many, archetype, Archetype.ORDER);
      merged.addAll(many.subList(taken, place));
      merged.add(archetype);
      taken = place;
    }
    merged.addAll(many.subList(taken, many.size()));
    return merged;
  }

  private void listChunks() {
    int count = 0;
    for (Archetype archetype : matching) {
      count += archetype.chunks.size();
    }
    if (chunks.length != count || chunkIds.length != count) {
      chunks = new ColumnChunk[count];
      chunkIds = new int[count];
    }
    int next = 0;
    for (Archetype archetype : matching) {
      for (ColumnChunk chunk : archetype.chunks) {
        chunkIds[next] = chunk.id;
        chunks[next++] = chunk;
      }
    }
  }
}
