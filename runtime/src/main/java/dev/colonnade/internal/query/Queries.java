package dev.colonnade.internal.query;

import dev.colonnade.Query;
import dev.colonnade.Selection;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.mutation.BulkChanges;
import dev.colonnade.internal.mutation.CommandRunner;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.RowType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The queries and selections that are asked of the world itself, with their caches. */
public final class Queries {
  final QueryContext context;
  final BulkChanges bulk;
  final CommandRunner runner;

  private final String worldName;
  private final Map<Class<?>, RowType> rowTypes = new HashMap<>();
  private final Map<Class<?>, RowQuery> queries = new HashMap<>();
  private final Map<Filter, Matcher> matchers = new HashMap<>();

  public Queries(
      String worldName,
      List<RowType> rows,
      QueryContext context,
      BulkChanges bulk,
      CommandRunner runner) {
    this.worldName = worldName;
    this.context = context;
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
            filter,
            unused -> context.storage().matcher(filter.hiding(context.components().disabled())));
    matcher.refresh();
    return matcher;
  }

  private RowQuery newQuery(Class<?> row) {
    RowType type = rowTypes.get(row);
    if (type == null) {
      throw new IllegalArgumentException(
          row.getName()
              + " is not a row of "
              + worldName
              + ". Annotate the record with @Row and, if no system names it, list it in @Ecs(include = ...). To find entities by component, use select.");
    }
    RowQuery query = new RowQuery(context, type, new ChangeClock.Watcher());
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
