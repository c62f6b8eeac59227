package dev.colonnade.internal.query;

import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Selection;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.mutation.BulkChanges;
import dev.colonnade.internal.mutation.CommandRunner;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.SystemLoop;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.Matches;
import dev.colonnade.spi.RowIterator;
import dev.colonnade.spi.RowReader;
import dev.colonnade.spi.RowType;
import dev.colonnade.spi.SystemBody;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Makes the queries, selections and listed loops of one world. Those that are asked of the world
 * itself are cached.
 */
public final class Queries {
  // What selections work with.
  final AccessGuard guard;
  final ComponentRegistry registry;
  final BulkChanges bulk;
  final CommandRunner runner;

  private final EntityTable entities;
  private final Storage storage;
  private final StructureVersion structure;
  private final Hierarchy hierarchy;

  private final String worldName;
  private final Map<Class<?>, RowType> rowTypes = new HashMap<>();
  private final Map<Class<?>, RowQuery> queries = new HashMap<>();
  private final Map<Filter, Matcher> matchers = new HashMap<>();

  public Queries(
      String worldName,
      List<RowType> rows,
      AccessGuard guard,
      EntityTable entities,
      ComponentRegistry registry,
      Storage storage,
      Hierarchy hierarchy,
      StructureVersion structure,
      BulkChanges bulk,
      CommandRunner runner) {
    this.worldName = worldName;
    this.hierarchy = hierarchy;
    this.guard = guard;
    this.entities = entities;
    this.registry = registry;
    this.storage = storage;
    this.structure = structure;
    this.bulk = bulk;
    this.runner = runner;
    rows.forEach(row -> rowTypes.put(row.type(), row));
  }

  @SuppressWarnings("unchecked") // The row type's reader makes rows of this class.
  public synchronized <R> Query<R> query(Class<R> row) {
    RowQuery query = queries.computeIfAbsent(Arguments.present(row, "row class"), this::newQuery);
    query.prepare();
    return (Query<R>) query;
  }

  public Selection select(Class<?>[] required) {
    return new FilterSelection(this, Filter.EVERYTHING).with(required);
  }

  /** A query whose change filters pass what {@code watcher} has not seen. */
  public RowQuery rowQuery(RowType row, ChangeClock.Watcher watcher) {
    QueryTerms terms = new QueryTerms(registry, storage);
    RowReader reader = row.reader().apply(terms);
    return new RowQuery(
        Names.of(row.type()),
        terms,
        reader,
        lister(terms),
        watcher,
        guard,
        entities,
        storage,
        structure);
  }

  /** The loop of a {@code @ForEach} system whose matches are listed before they are visited. */
  public SystemLoop listedLoop(
      QueryTerms terms, SystemBody body, ChangeClock.Watcher watcher, boolean stampsChanges) {
    return new ListedLoop(storage, structure, lister(terms), body, watcher, stampsChanges);
  }

  public synchronized void trim() {
    queries.clear();
    matchers.clear();
  }

  /**
   * A matcher that is up to date. Systems on several threads may reach it through a world that they
   * hold.
   */
  synchronized Matcher matcher(Filter filter) {
    Matcher matcher =
        matchers.computeIfAbsent(
            filter, unused -> storage.matcher(filter.hiding(registry.disabled())));
    matcher.refresh();
    return matcher;
  }

  Iterator<Entity> iterate(Matcher matcher) {
    Matches matches = new CheckedMatches(matcher.runs(), entities, storage, structure);
    return new RowIterator<>(matches) {
      @Override
      protected Entity at(int location) {
        return new Entity(matches.idAt(location));
      }
    };
  }

  private MatchLister lister(QueryTerms terms) {
    return new MatchLister(terms, entities, storage, hierarchy);
  }

  private RowQuery newQuery(Class<?> row) {
    RowType type = rowTypes.get(row);
    if (type == null) {
      throw new IllegalArgumentException(
          row.getName()
              + " is not a row of "
              + worldName
              + ". Annotate the record or interface with @Row and, if no system names it, list it in @Ecs(include = ...). To find entities by component, use select.");
    }
    RowQuery query = rowQuery(type, new ChangeClock.Watcher());
    if (query.terms().watchesChanges()) {
      throw new IllegalArgumentException(
          Names.of(row)
              + " has an @Added or @Changed filter, which works in systems only. Take Query<"
              + Names.of(row)
              + "> as a system's parameter.");
    }
    return query;
  }
}
