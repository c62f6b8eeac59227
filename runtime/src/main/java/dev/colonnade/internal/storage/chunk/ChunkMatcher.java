package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.change.ChangeTerm;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.SystemAccess;
import dev.colonnade.internal.storage.SystemLoop;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.SystemBody;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.PrimitiveIterator;

/** Caches the archetypes that match a filter, and their chunks in one array. */
final class ChunkMatcher implements Matcher {
  ;

  private final ChunkStorage storage;
  private final Filter filter;
  private final List<Archetype> matching = new ArrayList<>();
  private List<Archetype> known = List.of();
  private int tested;
  private ColumnChunk[] chunks = {};

  private int chunksVersion = -1;

  ChunkMatcher(ChunkStorage storage, Filter filter) {
    this.storage = storage;
    this.filter = filter;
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
    // An archetype matters only once it has a chunk, so this version covers new archetypes too.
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
    for (int i = 0; i < matching.size(); i++) {
      count += matching.get(i).size();
    }
    return count;
  }

  @Override
  public PrimitiveIterator.OfInt locations() {
    refresh();
    return new RowWalk(matching);
  }

  @Override
  public void collect(IntList out) {
    if (storage.rows.mayHaveGaps()) {
      locations().forEachRemaining((int location) -> out.add(location));
      return;
    }
    for (ColumnChunk chunk : chunks()) {
      int start = out.size();
      out.resize(start + chunk.size);
      int[] locations = out.array();
      for (int row = 0, first = chunk.locationOf(0); row < chunk.size; row++) {
        locations[start + row] = first + row;
      }
    }
  }

  @Override
  public void collectChanged(ChangeTerm term, long since, IntList out) {
    if (storage.rows.mayHaveGaps()) {
      locations()
          .forEachRemaining(
              (int location) -> {
                ComponentInfo present =
                    Objects.requireNonNull(storage.present(location, term.component()));
                if (storage.stampAt(location, present, term.added()) > since) {
                  out.add(location);
                }
              });
      return;
    }
    for (ColumnChunk chunk : chunks()) {
      ComponentInfo present = Objects.requireNonNull(chunk.archetype.present(term.component()));
      chunk.stampsOf(present).collect(chunk, term.added(), since, out);
    }
  }

  @Override
  public boolean anyHas(ComponentInfo component) {
    return populated().stream().anyMatch(archetype -> archetype.present(component) != null);
  }

  @Override
  public SystemLoop rowLoop(SystemBody body, SystemAccess access) {
    return new RowLoop(this, body, access.stampsChanges());
  }

  @Override
  public SystemLoop columnLoop(SystemBody body, SystemAccess access) {
    return new ColumnLoop(this, body, access, storage);
  }

  /** The matching archetypes in iteration order. Some may be empty. */
  List<Archetype> archetypes() {
    refresh();
    return matching;
  }

  /** The matching archetypes that have entities, in a new list. */
  List<Archetype> populated() {
    return archetypes().stream().filter(archetype -> archetype.size() > 0).toList();
  }

  @SuppressWarnings("ReferenceEquality") // A new list is the sign of a trim.
  private void matchNewArchetypes() {
    if (known != storage.archetypes.all()) {
      known = storage.archetypes.all();
      tested = 0;
      matching.clear();
    }
    int before = matching.size();
    for (; tested < known.size(); tested++) {
      Archetype archetype = known.get(tested);
      if (filter.matches(component -> archetype.present(component) != null)) {
        matching.add(archetype);
      }
    }
    if (matching.size() != before) {
      matching.sort(Archetype.ORDER);
    }
  }

  private void listChunks() {
    int count = 0;
    for (Archetype archetype : matching) {
      count += archetype.chunks.size();
    }
    if (chunks.length != count) {
      chunks = new ColumnChunk[count];
    }
    int next = 0;
    for (Archetype archetype : matching) {
      for (ColumnChunk chunk : archetype.chunks) {

        chunks[next++] = chunk;
      }
    }
  }
}
