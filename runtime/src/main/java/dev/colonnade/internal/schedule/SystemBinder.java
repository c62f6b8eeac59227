package dev.colonnade.internal.schedule;

import dev.colonnade.Hierarchy;
import dev.colonnade.World;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.event.Events;
import dev.colonnade.internal.index.Indexes;
import dev.colonnade.internal.mutation.CommandBuffer;
import dev.colonnade.internal.mutation.Hook;
import dev.colonnade.internal.mutation.Hooks;
import dev.colonnade.internal.query.Queries;
import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.internal.resource.Resources;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.SystemAccess;
import dev.colonnade.internal.storage.SystemLoop;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.SystemBody;
import dev.colonnade.spi.SystemClass;
import dev.colonnade.spi.SystemKind;
import java.util.function.Supplier;

/** Connects the generated code of systems and hooks to the parts of one world. */
public final class SystemBinder {
  private final World world;
  private final EntityTable entities;
  private final ComponentRegistry registry;
  private final Storage storage;
  private final ChangeClock clock;
  private final Resources resources;
  private final Events events;
  private final Queries queries;
  private final Indexes indexes;
  private final Hierarchy hierarchy;
  private final Hooks hooks;
  private final CommandBuffer commands;

  public SystemBinder(
      World world,
      EntityTable entities,
      ComponentRegistry registry,
      Storage storage,
      ChangeClock clock,
      Resources resources,
      Events events,
      Queries queries,
      Indexes indexes,
      Hierarchy hierarchy,
      Hooks hooks,
      CommandBuffer commands) {
    this.world = world;
    this.entities = entities;
    this.registry = registry;
    this.storage = storage;
    this.clock = clock;
    this.resources = resources;
    this.events = events;
    this.queries = queries;
    this.indexes = indexes;
    this.hierarchy = hierarchy;
    this.hooks = hooks;
    this.commands = commands;
  }

  SystemWiring newWiring(ResourceCell instance) {
    return new SystemWiring(
        registry, storage, clock, resources, events, queries, indexes, hierarchy, instance);
  }

  /**
   * Wires a system, and returns what finishes it. That must wait until every system is wired, since
   * a loop depends on which components are watched.
   */
  Supplier<BoundSystem> bindSystem(
      SystemClass owner, SystemClass.SystemMethod method, SystemWiring wiring) {
    SystemBody body = method.body().apply(wiring);
    wiring.checkSparse(method.kind(), BoundSystem.nameOf(owner, method.method()));
    wiring.watchFor(clock, wiring.watcher);
    return () ->
        new BoundSystem(
            owner,
            method,
            body,
            wiring,
            loopFor(method.kind(), body, wiring),
            events.all(),
            commands,
            slice ->
                new SliceContext(world, entities, storage, commands, wiring.writers, slice == 0));
  }

  void bindHook(String name, SystemClass.HookMethod method, SystemWiring wiring) {
    SystemBody body = method.body().apply(wiring);
    SliceContext context =
        new SliceContext(world, entities, storage, hooks.commands(), wiring.writers, true);
    hooks.add(
        method.kind(),
        registry.of(method.type(), method.variant()),
        new Hook(
            name,
            wiring.usesCause,
            wiring.reachedUnsaved(),
            (entity, cause) -> {
              wiring.refreshIndexes();
              body.runHook(context, entity, cause);
            }));
  }

  private SystemLoop loopFor(SystemKind kind, SystemBody body, SystemWiring wiring) {
    SystemAccess access = wiring.access();
    return switch (kind) {
      case ONCE -> new OnceLoop(body);
      case FOR_EACH_CHUNK -> storage.matcher(wiring.filter()).columnLoop(body, access);
      case FOR_EACH ->
          wiring.listed
              ? queries.listedLoop(wiring, body, wiring.watcher, access.stampsChanges())
              : storage.matcher(wiring.filter()).rowLoop(body, access);
    };
  }

  private record OnceLoop(SystemBody body) implements SystemLoop {
    @Override
    public int prepare() {
      return 1;
    }

    @Override
    public int cutAtOrBefore(int unit) {
      return 0;
    }

    @Override
    public int run(Run run, int from, int to) {
      body.runOnce(run);
      return 0;
    }
  }
}
