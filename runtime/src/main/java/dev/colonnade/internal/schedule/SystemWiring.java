package dev.colonnade.internal.schedule;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.EventReader;
import dev.colonnade.Hierarchy;
import dev.colonnade.Index;
import dev.colonnade.Links;
import dev.colonnade.Lookup;
import dev.colonnade.Nearby;
import dev.colonnade.Query;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.WatchedComponent;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.event.Events;
import dev.colonnade.internal.event.QueueReader;
import dev.colonnade.internal.index.ComponentIndex;
import dev.colonnade.internal.index.IndexKind;
import dev.colonnade.internal.index.Indexes;
import dev.colonnade.internal.query.Queries;
import dev.colonnade.internal.query.QueryTerms;
import dev.colonnade.internal.query.RowQuery;
import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.internal.resource.Resources;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.SystemAccess;
import dev.colonnade.spi.RowType;
import dev.colonnade.spi.SystemKind;
import dev.colonnade.spi.Wiring;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records what one system or hook asks for, and hands it out. */
final class SystemWiring extends QueryTerms implements Wiring {
  final ChangeClock.Watcher watcher = new ChangeClock.Watcher();
  final List<RowQuery> queries = new ArrayList<>();
  final List<QueueReader> readers = new ArrayList<>();
  final List<EventQueue> writers = new ArrayList<>();
  final Set<EventQueue> usedEvents = new HashSet<>();
  final List<ResourceCell> resources = new ArrayList<>();
  private final List<ComponentIndex> indexes = new ArrayList<>();

  // What it reaches on other entities, through lookups and queries.
  private final Set<ComponentInfo> reached = new HashSet<>();
  private final Set<ComponentInfo> reachedForWriting = new LinkedHashSet<>();

  boolean usesInstance;
  boolean usesCommands;
  boolean usesLateCommands;
  boolean usesWorld;
  boolean usesCause;
  boolean parallel;
  boolean mainThread;
  double everySeconds;
  boolean timerPauses;
  @Nullable String condition;
  boolean listed;
  private final Set<Class<?>> testedPerRow = new HashSet<>();

  private final ComponentInfo disabled;
  private final Storage storage;
  private final ChangeClock clock;
  private final Resources worldResources;
  private final Events events;
  private final Queries worldQueries;
  private final Indexes worldIndexes;
  private final Hierarchy hierarchy;
  private final ResourceCell instance;

  SystemWiring(
      ComponentRegistry registry,
      Storage storage,
      ChangeClock clock,
      Resources worldResources,
      Events events,
      Queries worldQueries,
      Indexes worldIndexes,
      Hierarchy hierarchy,
      ResourceCell instance) {
    super(registry, storage);
    this.disabled = registry.disabled();
    this.storage = storage;
    this.clock = clock;
    this.worldResources = worldResources;
    this.events = events;
    this.worldQueries = worldQueries;
    this.worldIndexes = worldIndexes;
    this.hierarchy = hierarchy;
    this.instance = instance;
  }

  @Override
  public <X> Lookup<X> lookup(Class<?> type, String variant) {
    return lookup(name(type, variant), false);
  }

  @Override
  public <X> Lookup<X> viewLookup(Class<?> type, String variant, boolean writes) {
    ComponentInfo component = name(type, variant);
    if (writes) {
      reachedForWriting.add(component);
    }
    return lookup(component, true);
  }

  @Override
  @SuppressWarnings("unchecked") // Generated code asks for the row's own type.
  public <R> Query<R> query(RowType row) {
    RowQuery query = worldQueries.rowQuery(row, watcher);
    query.terms().watchFor(clock, watcher);
    named().addAll(query.terms().named());
    reached.addAll(query.terms().named());
    reachedForWriting.addAll(query.terms().written());
    queries.add(query);
    return (Query<R>) query;
  }

  @Override
  public Hierarchy hierarchy() {
    return hierarchy;
  }

  @Override
  @SuppressWarnings("unchecked") // The index is over this class.
  public <C> Index<C> index(
      Class<C> type, String variant, List<Class<?>> with, List<Class<?>> without) {
    return (Index<C>) takeIndex(IndexKind.VALUES, name(type, variant), with, without);
  }

  @Override
  @SuppressWarnings("unchecked") // The index is over this class.
  public <C> Links<C> links(
      Class<C> type, String variant, List<Class<?>> with, List<Class<?>> without) {
    return (Links<C>) takeIndex(IndexKind.LINKS, name(type, variant), with, without);
  }

  @Override
  @SuppressWarnings("unchecked") // The index is over this class.
  public <C> Nearby<C> nearby(
      Class<C> type, String variant, List<Class<?>> with, List<Class<?>> without) {
    return (Nearby<C>) takeIndex(IndexKind.SPACE, name(type, variant), with, without);
  }

  @Override
  public Supplier<Object> resource(Class<?> type, String name) {
    ResourceCell cell = worldResources.cell(type, name);
    resources.add(cell);
    return cell;
  }

  @Override
  public Supplier<Object> instance() {
    usesInstance = true;
    return instance;
  }

  @Override
  @SuppressWarnings("unchecked") // The queue holds only events of this class.
  public <E> EventReader<E> reader(Class<?> event) {
    QueueReader reader = use(event).newReader();
    readers.add(reader);
    return (EventReader<E>) reader;
  }

  @Override
  public int writer(Class<?> event) {
    // Two writers of one type are one, so that a parallel system's events keep their order.
    EventQueue queue = use(event);
    if (!writers.contains(queue)) {
      writers.add(queue);
    }
    return writers.indexOf(queue);
  }

  @Override
  public void usesCommands() {
    usesCommands = true;
  }

  @Override
  public void usesLateCommands() {
    usesLateCommands = true;
  }

  @Override
  public void usesWorld() {
    usesWorld = true;
  }

  @Override
  public void usesCause() {
    usesCause = true;
  }

  @Override
  public void parallel() {
    parallel = true;
  }

  @Override
  public void mainThread() {
    mainThread = true;
  }

  @Override
  public void testsRowsFor(Class<?> type) {
    testedPerRow.add(type);
  }

  @Override
  public void listed() {
    listed = true;
  }

  @Override
  public void every(double seconds, boolean pauses) {
    everySeconds = seconds;
    timerPauses = pauses;
  }

  @Override
  public void runIf(String condition) {
    this.condition = condition;
  }

  /** Brings its indexes up to date, as must be done before each run. */
  void refreshIndexes() {
    for (int i = 0; i < indexes.size(); i++) {
      indexes.get(i).refresh();
    }
  }

  /** The watched components that it writes. Every system of the world must be wired by now. */
  WatchedComponent[] watchedWrites() {
    return Stream.concat(written().stream(), reachedForWriting.stream())
        .distinct()
        .map(clock::watched)
        .filter(Objects::nonNull)
        .toArray(WatchedComponent[]::new);
  }

  /** The {@code saved = false} components that it looks up, which is how a hook takes any. */
  List<ComponentInfo> reachedUnsaved() {
    return reached.stream()
        .flatMap(own -> own.members().stream())
        .filter(own -> !own.type().saved())
        .collect(toReadOnlyList());
  }

  /** How it uses components. Every system of the world must be wired by now. */
  SystemAccess access() {
    boolean aliased =
        written().stream().anyMatch(reached::contains)
            || parameters().stream().anyMatch(reachedForWriting::contains);
    return new SystemAccess(
        parameters(), required(), written(), watchedWrites().length != 0, aliased);
  }

  /**
   * Refuses a loop that was generated while a component was not yet sparse, and so would misread
   * it.
   */
  void checkSparse(SystemKind kind, String system) {
    Filter filter = filter();
    Stream<ComponentInfo> unprepared =
        kind == SystemKind.FOR_EACH_CHUNK
            ? Stream.concat(
                    Stream.of(parameters(), filter.all(), filter.none()), filter.anyOf().stream())
                .flatMap(List::stream)
            : parameters().stream()
                .filter(
                    own ->
                        !listed
                            && !own.isFamily()
                            && !required().contains(own)
                            && !testedPerRow.contains(own.javaType()));
    Optional<ComponentInfo> sparse = unprepared.filter(ComponentInfo::isSparse).findFirst();
    if (sparse.isPresent()) {
      throw new IllegalStateException(
          String.format(
              "%s is sparse, but was not when %s was compiled. Recompile that system.",
              sparse.get(), system));
    }
  }

  private <I extends ComponentIndex> I takeIndex(
      IndexKind<I> kind, ComponentInfo component, List<Class<?>> with, List<Class<?>> without) {
    Filter filter =
        Filter.EVERYTHING
            .with(List.of(component))
            .with(names(with))
            .without(names(without))
            .hiding(disabled);
    // While a system that takes the world runs, its own calls and their hooks refresh the shared
    // one.
    I index =
        usesWorld
            ? worldIndexes.separate(kind, component, filter)
            : worldIndexes.shared(kind, component, filter);
    indexes.add(index);
    return index;
  }

  private List<ComponentInfo> names(List<Class<?>> types) {
    return types.stream().map(type -> name(type, "")).collect(toReadOnlyList());
  }

  private EventQueue use(Class<?> event) {
    EventQueue queue = events.of(event);
    usedEvents.add(queue);
    return queue;
  }

  @SuppressWarnings("unchecked") // Generated code asks for the form that it names.
  private <X> Lookup<X> lookup(ComponentInfo component, boolean views) {
    reached.add(component);
    return (Lookup<X>) storage.lookup(component, views);
  }
}
