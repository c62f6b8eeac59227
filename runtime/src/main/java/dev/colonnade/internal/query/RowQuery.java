package dev.colonnade.internal.query;

import dev.colonnade.Query;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Runs;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Matches;
import dev.colonnade.spi.RowReader;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The query of one row type, for one system or for the world. Once prepared, threads may share it.
 */
public final class RowQuery implements Query<Object> {
  private final AccessGuard guard;
  private final EntityTable entities;
  private final Storage storage;
  private final StructureVersion structure;
  private final String name;
  private final QueryTerms terms;
  private final RowReader reader;
  private final Matcher matcher;
  private final MatchLister lister;
  private final ChangeClock.Watcher watcher;

  // The changed entities as the system started, and the structure that their locations belong to.
  private final IntList changed = new IntList();
  private long changedVersion;
  // Their ids, sorted, if the system can change the structure.
  private long @Nullable [] changedIds;
  private final IntList sorted = new IntList();

  RowQuery(
      String name,
      QueryTerms terms,
      RowReader reader,
      MatchLister lister,
      ChangeClock.Watcher watcher,
      AccessGuard guard,
      EntityTable entities,
      Storage storage,
      StructureVersion structure) {
    this.name = name;
    this.terms = terms;
    this.reader = reader;
    this.matcher = lister.matcher;
    this.lister = lister;
    this.watcher = watcher;
    this.guard = guard;
    this.entities = entities;
    this.storage = storage;
    this.structure = structure;
  }

  public QueryTerms terms() {
    return terms;
  }

  /** Readies the query for a run of its system. */
  public void prepare() {
    matcher.refresh();
    if (terms.watchesChanges()) {
      lister.select(watcher.lastRun, changed);
      changedVersion = structure.version();
    }
  }

  /**
   * Keeps a prepared query to the entities that have changed so far: later changes are the next
   * run's.
   */
  public void fixChanges() {
    if (terms.watchesChanges()) {
      long[] ids = new long[changed.size()];
      Arrays.setAll(ids, i -> idAt(changed.get(i)));
      Arrays.sort(ids);
      changedIds = ids;
    }
  }

  @Override
  public Iterator<Object> iterator() {
    return storage.rows(reader, matches(), false);
  }

  @Override
  public void forEach(Consumer<? super Object> action) {
    storage.forEachRow(reader, matches(), Arguments.present(action, "action"));
  }

  @Override
  public Stream<Object> stream() {
    guard.checkRead();
    return CheckedMatches.stream(() -> storage.rows(reader, matches(), true));
  }

  @Override
  public int count() {
    guard.checkRead();
    return terms.watchesChanges() ? currentChanges().size() : matcher.count();
  }

  @Override
  public Object single() {
    int count = count();
    if (count != 1) {
      throw new IllegalStateException(
          String.format(
              "single() needs exactly one %s, but %s entities match. Check count() first, or"
                  + " iterate.",
              name, count));
    }
    return storage.rows(reader, matches(), true).next();
  }

  /** Gives its buffers back, when the world is trimmed and so its structure changes. */
  public void trim() {
    lister.trim();
    changed.release();
    sorted.release();
  }

  private Matches matches() {
    guard.checkRead();
    return new CheckedMatches(
        terms.isListed() ? listed() : matcher.runs(), entities, storage, structure);
  }

  // Each iteration gets its own copy, so that they can nest.
  private synchronized Runs listed() {
    if (terms.watchesChanges()) {
      sorted.resize(currentChanges().size());
      System.arraycopy(changed.array(), 0, sorted.array(), 0, changed.size());
    } else {
      lister.select(0, sorted);
    }
    lister.arrange(sorted);
    return new ListedRuns(sorted.toArray());
  }

  // Only a system that takes the world, and so runs alone, can change the structure under its
  // query.
  private IntList currentChanges() {
    if (changedVersion != structure.version()) {
      prepare();
      long[] fixed = changedIds;
      if (fixed != null) {
        changed.retain(0, location -> Arrays.binarySearch(fixed, idAt(location)) >= 0);
      }
    }
    return changed;
  }

  private long idAt(int location) {
    return entities.idAt(storage.indexAt(location));
  }
}
