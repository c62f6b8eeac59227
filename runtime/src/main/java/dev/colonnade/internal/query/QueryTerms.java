package dev.colonnade.internal.query;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.ChangeTerm;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Fields;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.Store;
import dev.colonnade.spi.Terms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** What one system or row matches, and in which order, as generated code declares it. */
public class QueryTerms implements Terms {
  private final ComponentRegistry registry;
  private final Storage storage;

  final List<ChangeTerm> changes = new ArrayList<>();
  final List<SortKey> sortKeys = new ArrayList<>();
  final List<ComponentInfo> parentNeeds = new ArrayList<>();

  private final List<ComponentInfo> parameters = new ArrayList<>();
  private final List<ComponentInfo> required = new ArrayList<>();
  private final List<ComponentInfo> written = new ArrayList<>();
  private final Set<ComponentInfo> named = new LinkedHashSet<>();
  private Filter filter = Filter.EVERYTHING;
  boolean takesFromParent;
  boolean needsParent;
  boolean parentsFirst;

  public QueryTerms(ComponentRegistry registry, Storage storage) {
    this.registry = registry;
    this.storage = storage;
  }

  @Override
  public final Store require(Class<?> type, String variant, boolean writes) {
    ComponentInfo component = parameter(type, variant, writes);
    required.add(component);
    return storage.store(need(component));
  }

  @Override
  public final Store maybe(Class<?> type, String variant, boolean writes) {
    return storage.store(parameter(type, variant, writes));
  }

  @Override
  public final void with(Class<?> type) {
    need(name(type, ""));
  }

  @Override
  public final void without(Class<?> type) {
    filter = filter.without(List.of(name(type, "")));
  }

  @Override
  public final void anyOf(Class<?>... types) {
    filter =
        filter.withAnyOf(
            Arrays.stream(types).map(type -> name(type, "")).collect(toReadOnlyList()));
  }

  @Override
  public final void added(Class<?> type) {
    changes.add(new ChangeTerm(need(name(type, "")), true));
  }

  @Override
  public final void changed(Class<?> type) {
    changes.add(new ChangeTerm(need(name(type, "")), false));
  }

  @Override
  public final void sortByColumn(Class<?> type, String path, boolean descending) {
    ComponentInfo component = need(name(type, ""));
    int column = path.isEmpty() ? 0 : Fields.indexOf(component.type(), path);
    boolean reference = component.type().columns().get(column).kind() == ColumnKind.REFERENCE;
    KeySource source = new KeySource(storage, component, column);
    sortKeys.add(
        reference
            ? new ComparableKey(source, value -> value, descending)
            : NumberKey.ofColumn(source, descending));
  }

  @Override
  public final void sortByLong(
      Class<?> type, String path, boolean descending, ToLongFunction<Object> key) {
    sortKeys.add(NumberKey.ofObjects(keySource(type, path), key, descending));
  }

  @Override
  public final void sortByDouble(
      Class<?> type, String path, boolean descending, ToDoubleFunction<Object> key) {
    sortByLong(type, path, descending, value -> Columns.orderedBits(key.applyAsDouble(value)));
  }

  @Override
  public final void sortByComparable(
      Class<?> type, String path, boolean descending, Function<Object, @Nullable Object> key) {
    sortKeys.add(new ComparableKey(keySource(type, path), key, descending));
  }

  /** Declares a component of the entity's parent. */
  public final Store fromParent(Class<?> type, String variant, boolean required) {
    ComponentInfo component = name(type, variant);
    parentEntity(required);
    if (required) {
      parentNeeds.add(component);
    }
    return storage.store(component);
  }

  /** Declares that the entity's parent is asked for. */
  public final void parentEntity(boolean required) {
    takesFromParent = true;
    needsParent |= required;
  }

  /** Makes depth in the hierarchy the first sort key. */
  public final void parentsFirst() {
    parentsFirst = true;
  }

  /** The filter, which hides disabled entities unless a term names them. */
  public final Filter filter() {
    ComponentInfo disabled = registry.disabled();
    return parameters.contains(disabled) ? filter : filter.hiding(disabled);
  }

  /** Whether the matches must be listed before they are visited, rather than walked in place. */
  final boolean isListed() {
    return !changes.isEmpty() || !sortKeys.isEmpty() || parentsFirst || takesFromParent;
  }

  public final boolean watchesChanges() {
    return !changes.isEmpty();
  }

  /** Has the clock date the components of the change filters, for one watcher. */
  public final void watchFor(ChangeClock clock, ChangeClock.Watcher watcher) {
    changes.forEach(term -> clock.watch(term.component(), watcher));
  }

  /** The components of the required and optional parameters, in order. */
  public final List<ComponentInfo> parameters() {
    return parameters;
  }

  public final List<ComponentInfo> required() {
    return required;
  }

  /** The parameters that are written in place. */
  public final List<ComponentInfo> written() {
    return written;
  }

  /** Every component and family that is mentioned in any way. */
  public final Set<ComponentInfo> named() {
    return named;
  }

  /** Resolves a component, and notes that it is mentioned. */
  protected final ComponentInfo name(Class<?> type, String variant) {
    ComponentInfo component = registry.of(type, variant);
    named.add(component);
    return component;
  }

  private ComponentInfo parameter(Class<?> type, String variant, boolean writes) {
    ComponentInfo component = name(type, variant);
    parameters.add(component);
    if (writes) {
      written.add(component);
    }
    return component;
  }

  private ComponentInfo need(ComponentInfo component) {
    filter = filter.with(List.of(component));
    return component;
  }

  private KeySource keySource(Class<?> type, String path) {
    ComponentInfo component = need(name(type, ""));
    return new KeySource(
        storage,
        component,
        path.isEmpty() ? KeySource.WHOLE : Fields.indexOf(component.type(), path));
  }
}
