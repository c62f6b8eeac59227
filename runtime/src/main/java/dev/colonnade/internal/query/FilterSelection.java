package dev.colonnade.internal.query;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.Selection;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.util.Arguments;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** A selection: an immutable filter, whose matcher the world caches. */
final class FilterSelection implements Selection {
  private final Queries queries;

  private final Filter filter;

  FilterSelection(Queries queries, Filter filter) {
    this.queries = queries;

    this.filter = filter;
  }

  @Override
  public Selection with(Class<?>... types) {
    return new FilterSelection(queries, filter.with(components(types)));
  }

  @Override
  public Selection with(ComponentKey<?> key, ComponentKey<?>... more) {
    return new FilterSelection(queries, filter.with(components(key, more)));
  }

  @Override
  public Selection without(Class<?>... types) {
    return new FilterSelection(queries, filter.without(components(types)));
  }

  @Override
  public Selection without(ComponentKey<?> key, ComponentKey<?>... more) {
    return new FilterSelection(queries, filter.without(components(key, more)));
  }

  @Override
  public Selection anyOf(Class<?>... types) {
    return new FilterSelection(queries, filter.withAnyOf(components(types)));
  }

  @Override
  public Iterator<Entity> iterator() {
    return queries.iterate(matcher());
  }

  @Override
  public Stream<Entity> stream() {
    queries.guard.checkRead();
    return CheckedMatches.stream(this::iterator);
  }

  @Override
  public int count() {
    return matcher().count();
  }

  @Override
  public int despawn() {
    queries.guard.checkChange("despawn a selection", "despawn(entity) for each");
    return queries.runner.complete(() -> queries.bulk.despawn(matcher()));
  }

  @Override
  public int set(Object component) {
    queries.guard.checkChange("set a component on a selection", "set(entity, component) for each");
    return queries.runner.complete(() -> queries.bulk.set(matcher(), component));
  }

  @Override
  public int remove(Class<?> type) {
    return remove(queries.registry.of(type));
  }

  @Override
  public int remove(ComponentKey<?> key) {
    return remove(queries.registry.of(key));
  }

  private int remove(ComponentInfo component) {
    queries.guard.checkChange(
        "remove a component from a selection", "remove(entity, type) for each");
    return queries.runner.complete(() -> queries.bulk.remove(matcher(), component));
  }

  private Matcher matcher() {
    queries.guard.checkRead();
    return queries.matcher(filter);
  }

  private List<ComponentInfo> components(Class<?>[] types) {
    return Arrays.stream(Arguments.present(types, "list of classes"))
        .map(queries.registry::of)
        .collect(toReadOnlyList());
  }

  private List<ComponentInfo> components(ComponentKey<?> key, ComponentKey<?>[] more) {
    return Stream.concat(Stream.of(key), Arrays.stream(more))
        .map(queries.registry::of)
        .collect(toReadOnlyList());
  }
}
