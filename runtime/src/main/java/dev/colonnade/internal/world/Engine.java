package dev.colonnade.internal.world;

import dev.colonnade.SystemStats;
import dev.colonnade.World;
import dev.colonnade.WorldStats;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.event.Events;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.mutation.BulkChanges;
import dev.colonnade.internal.mutation.CommandBuffer;
import dev.colonnade.internal.mutation.CommandRunner;
import dev.colonnade.internal.mutation.DirectChanges;
import dev.colonnade.internal.mutation.Hooks;
import dev.colonnade.internal.mutation.Mutations;
import dev.colonnade.internal.query.Queries;
import dev.colonnade.internal.query.QueryContext;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.resource.Resources;
import dev.colonnade.internal.schedule.Scheduler;
import dev.colonnade.internal.schedule.Services;
import dev.colonnade.internal.state.Snapshots;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.aggregate.AggregateStorage;
import dev.colonnade.internal.storage.chunk.ChunkStorage;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.spi.Layout;
import dev.colonnade.spi.WorldCore;
import dev.colonnade.spi.WorldDefinition;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts the parts of one world together, and does what concerns them all. */
public final class Engine implements WorldCore {
  private final WorldDefinition definition;
  private final QueryContext context;
  private final Resources resources;
  private final Codecs codecs;
  private final Events events;
  private final Mutations mutations;
  private final CommandRunner runner;
  private final DirectChanges direct;
  private final BulkChanges bulk;
  private final Queries queries;
  private final Scheduler scheduler;
  private final Snapshots snapshots;
  private final EntityReader inspector;
  private @Nullable World world;

  Engine(WorldDefinition definition, Layout layout, int threads, Codecs codecs) {
    this.definition = definition;
    this.codecs = codecs;
    EntityTable entities = new EntityTable();
    StructureVersion structure = new StructureVersion();
    ChangeClock clock = new ChangeClock();
    Hierarchy hierarchy = new Hierarchy();
    AccessGuard guard = new AccessGuard();
    Storage storage =
        layout == Layout.CHUNKED
            ? new ChunkStorage(entities, structure, clock)
            : new AggregateStorage(entities, structure, clock);
    ComponentRegistry components =
        new ComponentRegistry(definition.name(), definition.components(), entities, storage);
    Hooks hooks = new Hooks(storage, guard, new CommandBuffer(components, entities));
    context = new QueryContext(entities, storage, components, hierarchy, structure, clock, guard);
    resources = new Resources(definition.resources());
    events = new Events(definition.name(), definition.events());
    mutations = new Mutations(entities, storage, hierarchy, structure, hooks);
    runner = new CommandRunner(entities, mutations, resources, hooks);
    direct = new DirectChanges(guard, entities, components, mutations, runner);
    bulk = new BulkChanges(entities, storage, components, hierarchy, hooks, mutations, runner);
    queries = new Queries(definition.name(), definition.rows(), context, bulk, runner);
    Services services =
        new Services(
            context,
            resources,
            events,
            hooks,
            bulk,
            runner,
            new CommandBuffer(components, entities),
            this::world);
    scheduler = new Scheduler(definition, services, threads);
    snapshots = new Snapshots(context, resources, events, scheduler, codecs);
    inspector = new EntityReader(context);
  }

  /**
   * The engine of a generated world, which answers this one request so that no public method need
   * name it.
   */
  public static Engine of(World world) {
    return Arguments.present(world, "world").resource(Engine.class);
  }

  public World world() {
    return Objects.requireNonNull(world);
  }

  public WorldDefinition definition() {
    return definition;
  }

  public QueryContext context() {
    return context;
  }

  public EntityTable entities() {
    return context.entities();
  }

  public Storage storage() {
    return context.storage();
  }

  public ComponentRegistry components() {
    return context.components();
  }

  public Hierarchy hierarchy() {
    return context.hierarchy();
  }

  public AccessGuard guard() {
    return context.guard();
  }

  public Resources resources() {
    return resources;
  }

  public Codecs codecs() {
    return codecs;
  }

  public Events events() {
    return events;
  }

  public Mutations mutations() {
    return mutations;
  }

  public CommandRunner runner() {
    return runner;
  }

  public DirectChanges direct() {
    return direct;
  }

  public BulkChanges bulk() {
    return bulk;
  }

  public Queries queries() {
    return queries;
  }

  public Scheduler scheduler() {
    return scheduler;
  }

  public Snapshots snapshots() {
    return snapshots;
  }

  public EntityReader inspector() {
    return inspector;
  }

  public long checksum() {
    return Checksum.of(this);
  }

  public WorldStats stats() {
    Storage.Usage usage = storage().usage();
    long bytes = usage.bytes() + entities().bytes() + hierarchy().bytes();
    return new Stats(
        entities().aliveCount(),
        usage.archetypes(),
        usage.chunks(),
        bytes,
        events.dropped(),
        scheduler.stats());
  }

  /** Empties the world. What its hooks threw is kept for {@link CommandRunner#finish}. */
  public void clear() {
    bulk.clear();
    events.clear();
  }

  public void trim() {
    storage().trim();
    entities().trim();
    hierarchy().trim();
    components().trim();
    events.trim();
    runner.trim();
    queries.trim();
    scheduler.trim();
  }

  public void close() {
    try {
      clear();
      trim();
    } finally {
      guard().close();
      entities().close();
      scheduler.close();
    }
    runner.finish();
  }

  /** Throws if the parts disagree. Randomised tests call it between operations. */
  public void checkInvariants() {
    entities().checkInvariants();
    storage().checkInvariants();
    hierarchy().checkInvariants(entities());
  }

  void start(World generated) {
    world = generated;
    scheduler.start();
  }

  private record Stats(
      int entities,
      int archetypes,
      int chunks,
      long bytes,
      long droppedEvents,
      List<SystemStats> systems)
      implements WorldStats {}
}
