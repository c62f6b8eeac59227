package dev.colonnade.internal.world;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.World;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.difference.FrozenState;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.event.Events;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.index.DeadTargets;
import dev.colonnade.internal.index.Indexes;
import dev.colonnade.internal.inspect.EntityEditor;
import dev.colonnade.internal.inspect.EntitySearch;
import dev.colonnade.internal.inspect.EntityViewer;
import dev.colonnade.internal.inspect.InspectionPort;
import dev.colonnade.internal.inspect.StorageSurvey;
import dev.colonnade.internal.inspect.WorldCondition;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.mutation.BulkChanges;
import dev.colonnade.internal.mutation.CommandBuffer;
import dev.colonnade.internal.mutation.CommandRunner;
import dev.colonnade.internal.mutation.Copies;
import dev.colonnade.internal.mutation.DirectChanges;
import dev.colonnade.internal.mutation.Hooks;
import dev.colonnade.internal.mutation.LinkCleanup;
import dev.colonnade.internal.mutation.Mutations;
import dev.colonnade.internal.query.EntityReader;
import dev.colonnade.internal.query.Finders;
import dev.colonnade.internal.query.Mismatches;
import dev.colonnade.internal.query.Queries;
import dev.colonnade.internal.replication.ReplicationPort;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.resource.Resources;
import dev.colonnade.internal.schedule.Dispatcher;
import dev.colonnade.internal.schedule.Scheduler;
import dev.colonnade.internal.schedule.Stepper;
import dev.colonnade.internal.schedule.SystemBinder;
import dev.colonnade.internal.schedule.SystemRegistry;
import dev.colonnade.internal.state.ComponentState;
import dev.colonnade.internal.state.EntityState;
import dev.colonnade.internal.state.EventState;
import dev.colonnade.internal.state.HierarchyState;
import dev.colonnade.internal.state.HookState;
import dev.colonnade.internal.state.IndexState;
import dev.colonnade.internal.state.PostState;
import dev.colonnade.internal.state.ResourceState;
import dev.colonnade.internal.state.TimeState;
import dev.colonnade.internal.state.UnsavedEntities;
import dev.colonnade.internal.state.WorldState;
import dev.colonnade.internal.state.save.SavedSingletons;
import dev.colonnade.internal.state.save.WorldLoader;
import dev.colonnade.internal.state.save.WorldSaver;
import dev.colonnade.internal.state.save.replay.EventTypes;
import dev.colonnade.internal.state.save.replay.Player;
import dev.colonnade.internal.state.save.replay.Recorder;
import dev.colonnade.internal.state.save.replay.RecordingData;
import dev.colonnade.internal.state.save.replay.UnreadCopier;
import dev.colonnade.internal.state.sync.IterationDetails;
import dev.colonnade.internal.state.sync.SyncChecker;
import dev.colonnade.internal.storage.MutableStorage;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.aggregate.AggregateStorage;
import dev.colonnade.internal.storage.chunk.ChunkStorage;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.spi.DataType;
import dev.colonnade.spi.Layout;
import dev.colonnade.spi.ResourceType;
import dev.colonnade.spi.WorldDefinition;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes the parts of one world, and hands each what it needs. Only the entry points of the API know
 * this class.
 */
public final class WorldParts {
  final AccessGuard guard = new AccessGuard();
  final EntityTable entities = new EntityTable();
  final Storage storage;
  public final ComponentRegistry registry;
  final Resources resources;
  final Events events;
  final CommandRunner runner;
  public final DirectChanges direct;
  public final Copies copies;
  final BulkChanges bulk;
  final Queries queries;
  public final Finders finders;
  final EntityReader reader;
  final SystemRegistry systems;
  final Dispatcher dispatcher;
  final Scheduler scheduler;
  final WorldState state;
  final UnsavedEntities unsaved;

  private final WorldDefinition definition;
  public final DataTypes types;
  private final Hierarchy hierarchy = new Hierarchy();
  private final ChangeClock clock = new ChangeClock();
  private final Mutations mutations;

  /** Makes the dispatcher of a world. */
  interface Threading {
    Dispatcher dispatcher(AccessGuard guard, EntityTable entities, StructureVersion structure);
  }

  WorldParts(
      World world, WorldDefinition definition, Layout layout, Threading threading, Codecs codecs) {
    this.definition = definition;
    types = new DataTypes(codecs);
    String name = definition.name();
    StructureVersion structure = new StructureVersion();
    MutableStorage mutableStorage =
        layout == Layout.CHUNKED
            ? new ChunkStorage(entities, structure, clock)
            : new AggregateStorage(entities, structure, clock);
    storage = mutableStorage;
    registry = new ComponentRegistry(name, definition.components(), mutableStorage::register);
    resources = new Resources(definition.resources());
    events = new Events(name, definition.events());

    Hooks hooks = new Hooks(entities, storage, guard, new CommandBuffer(registry, entities));
    Indexes indexes = new Indexes(entities, storage);
    DeadTargets deadTargets = new DeadTargets(registry, indexes);
    mutations =
        new Mutations(
            entities, mutableStorage, hierarchy, structure, clock, hooks, indexes, deadTargets);
    LinkCleanup links = new LinkCleanup(entities, storage, deadTargets, mutations, hooks);
    copies = new Copies(entities, storage, registry, types, hierarchy, mutations);
    runner = new CommandRunner(entities, mutations, copies, resources, links, hooks);
    direct = new DirectChanges(guard, entities, storage, registry, mutations, copies, runner);
    bulk =
        new BulkChanges(
            entities, storage, registry, types, hierarchy, deadTargets, hooks, mutations, runner);

    queries =
        new Queries(
            name,
            definition.rows(),
            guard,
            entities,
            registry,
            storage,
            hierarchy,
            structure,
            bulk,
            runner);
    finders = new Finders(guard, registry, indexes);
    reader = new EntityReader(entities, storage, hierarchy, types);

    CommandBuffer commands = new CommandBuffer(registry, entities);
    systems =
        new SystemRegistry(
            definition.systemClasses(),
            new SystemBinder(
                world, entities, registry, storage, clock, resources, events, queries, indexes,
                reader, hooks, commands));
    Stepper stepper =
        new Stepper(guard, clock, structure, events, mutations, bulk, runner, commands);
    dispatcher = threading.dispatcher(guard, entities, structure);
    scheduler =
        new Scheduler(
            world,
            definition.schedules(),
            systems,
            stepper,
            dispatcher,
            guard,
            clock,
            storage,
            new Mismatches(entities, storage, hierarchy, registry.disabled()));

    unsaved = new UnsavedEntities(registry.unsaved(), storage, hierarchy);
    // Time is restored first, since events and change stamps are read against it. Hooks see all
    // else restored, and what they send or post is then overwritten. In a checksum, resources
    // follow components, since they refer to entities by the hashes of their components.
    state =
        new WorldState(
            guard,
            entities,
            bulk,
            runner,
            List.of(
                new TimeState(scheduler),
                new EntityState(entities, unsaved),
                new HierarchyState(hierarchy, entities),
                new ComponentState(registry, storage, mutations, types),
                new IndexState(indexes, guard),
                new ResourceState(resources, systems.instances(), types),
                new HookState(hooks, entities, storage, mutations),
                new EventState(events.all(), types),
                new PostState(scheduler.posts())));
  }

  /** The way from a world to its parts, for the entry points that take a world. */
  public static WorldParts of(World world) {
    Arguments.present(world, "world");
    // A user's wrapper is no BaseWorld, but it forwards systems() to one.
    BaseWorld own =
        (BaseWorld) (world instanceof BaseWorld ? world : Scheduler.ownerOf(world.systems()));
    own.parts.guard.checkRead();
    return own.parts;
  }

  // The parts for files are made on demand, so that a world which saves nothing never loads them.

  public Recorder startRecording() {
    return new Recorder(
        guard, scheduler, state, singletons(), eventTypes(), saver(), unreadCopier());
  }

  public Player player(RecordingData data) {
    return new Player(
        guard, scheduler, state, singletons(), eventTypes(), loader(), unreadCopier(), data);
  }

  public FrozenState freeze() {
    guard.checkBetweenSteps("compare worlds");
    return state.freeze().finish(new FrozenState());
  }

  public SyncChecker syncChecker() {
    return new SyncChecker(
        guard, scheduler, state, new IterationDetails(registry, storage, clock), types);
  }

  /** The entry point of the replication module. */
  public ReplicationPort replicationPort() {
    return new ReplicationPort(
        guard, entities, storage, registry, types, hierarchy, mutations, runner);
  }

  /** A sentence for each field of a component or resource that is state and could not be saved. */
  List<String> obstaclesToSaving() {
    return Stream.concat(
            registry.all().stream().map(ComponentInfo::type).distinct(),
            definition.resources().stream()
                .map(ResourceType::data)
                .filter(data -> !types.codecs.has(data.type())))
        .filter(DataType::saved)
        .flatMap(type -> types.of(type).stream())
        .flatMap(column -> column.obstacles().stream())
        .collect(toReadOnlyList());
  }

  /** The entry point of the inspector module. */
  public InspectionPort inspectionPort() {
    guard.checkBetweenSteps("start an inspector");
    EntityViewer viewer = new EntityViewer(entities, storage, registry, types, reader);
    return new InspectionPort(
        definition.name(),
        new EntitySearch(entities, storage, registry, types, hierarchy, viewer),
        viewer,
        new EntityEditor(viewer, storage, registry, types, mutations, direct),
        new StorageSurvey(storage, registry, resources, types),
        scheduler.control(definition.schedules()),
        new WorldCondition(guard, scheduler, state, this::obstaclesToSaving));
  }

  WorldSaver saver() {
    return new WorldSaver(
        guard, entities, storage, hierarchy, unsaved, types, singletons(), scheduler);
  }

  WorldLoader loader() {
    return new WorldLoader(
        guard, entities, registry, types, mutations, runner, singletons(), scheduler, state);
  }

  private SavedSingletons singletons() {
    return new SavedSingletons(definition, resources, systems, types);
  }

  private EventTypes eventTypes() {
    return new EventTypes(events.all(), types);
  }

  private UnreadCopier unreadCopier() {
    return new UnreadCopier(entities, registry, storage, clock, mutations, scheduler, eventTypes());
  }
}
