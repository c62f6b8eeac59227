package dev.colonnade.internal.mutation;

import dev.colonnade.Cause;
import dev.colonnade.Entity;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.entity.EntityList;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.index.DeadTargets;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.RoomCheck;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.HookKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.LongPredicate;
import java.util.function.ObjIntConsumer;

/**
 * Changes to many entities. The storage does them a chunk at a time unless a hook must fire, or the
 * hierarchy or a link is involved; then they are made one entity at a time, in iteration order. The
 * caller must {@link CommandRunner#complete} each.
 */
public final class BulkChanges {
  private final EntityTable entities;
  private final Storage storage;
  private final ComponentRegistry registry;
  private final DataTypes dataTypes;
  private final Hierarchy hierarchy;
  private final DeadTargets deadTargets;
  private final Hooks hooks;
  private final Mutations mutations;
  private final CommandRunner runner;

  public BulkChanges(
      EntityTable entities,
      Storage storage,
      ComponentRegistry registry,
      DataTypes dataTypes,
      Hierarchy hierarchy,
      DeadTargets deadTargets,
      Hooks hooks,
      Mutations mutations,
      CommandRunner runner) {
    this.entities = entities;
    this.storage = storage;
    this.registry = registry;
    this.dataTypes = dataTypes;
    this.hierarchy = hierarchy;
    this.deadTargets = deadTargets;
    this.hooks = hooks;
    this.mutations = mutations;
    this.runner = runner;
  }

  public List<Entity> spawnMany(int count, Object[] values) {
    Arguments.count(count);
    ComponentList types = registry.listOf(values);
    OwnCopies copies = new OwnCopies(dataTypes, types, values, "spawnMany", "spawnEach");
    entities.checkRoom(count);
    RoomCheck room = mutations.roomCheck(1, count, false);
    if (room != null) {
      room.spawn(types, count);
    }
    long[] ids = new long[count];
    List<Entity> spawned = new EntityList(ids);
    if (hooks.isHooked(types)) {
      spawnInTurn(ids, i -> mutations.spawn(types, copies.nextValues(), 0));
    } else {
      withCopies(copies, ids, () -> mutations.spawnMany(ids, types, values));
    }
    return spawned;
  }

  public List<Entity> spawnEach(int count, IntFunction<Object[]> source) {
    Arguments.count(count);
    Arguments.present(source, "function");
    entities.checkRoom(count);
    // Nothing is spawned until all is checked, so a bad component late in the batch changes
    // nothing.
    ComponentList[] typeLists = new ComponentList[count];
    int[] firsts = new int[count];
    List<Object> given = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Object[] own = source.apply(i);
      typeLists[i] = registry.listOf(own);
      firsts[i] = given.size();
      Collections.addAll(given, own);
    }
    RoomCheck room = mutations.roomCheck(count, 0, false);
    for (int i = 0; room != null && i < count; i++) {
      room.spawn(typeLists[i], 1);
    }
    long[] ids = new long[count];
    List<Entity> spawned = new EntityList(ids);
    Object[] values = given.toArray();
    spawnInTurn(ids, i -> mutations.spawn(typeLists[i], values, firsts[i]));
    return spawned;
  }

  public int despawn(Matcher matcher) {
    int count = matcher.count();
    if (firesRemoveHooks(matcher) || anyHasRelatives(matcher) || anyHasHolders(matcher)) {
      forEach(idsOf(matcher), id -> mutations.despawn(id, Cause.DESPAWNED));
    } else {
      mutations.despawnAll(matcher);
    }
    return count;
  }

  public int set(Matcher matcher, Object component) {
    Object[] values = {component};
    ComponentList types = registry.listOf(values);
    OwnCopies copies =
        new OwnCopies(dataTypes, types, values, "Selection.set", "world.set on each entity");
    int count = matcher.count();
    if (hooks.isHooked(types)) {
      forEach(
          checkRoom(matcher, (room, at) -> room.set(at, types)),
          id -> mutations.set(id, types, copies.nextValues(), 0));
    } else {
      withCopies(
          copies,
          copies.isNeeded() ? idsOf(matcher) : new long[0],
          () -> mutations.setAll(matcher, types, values));
    }
    return count;
  }

  public int remove(Matcher matcher, ComponentInfo component) {
    for (ComponentInfo member : component.members()) {
      if (hooks.of(HookKind.REMOVE, member).length != 0) {
        return forEach(
            checkRoom(matcher, (room, at) -> room.remove(at, component)),
            id -> mutations.remove(id, component));
      }
    }
    return mutations.removeAll(matcher, component);
  }

  /**
   * Prepares the world for being emptied. If any entity has a remove hook, every entity is
   * despawned, children first, and the hooks' commands are discarded.
   */
  public void fireAllRemoveHooks(Cause cause) {
    Matcher everything = storage.matcher(Filter.EVERYTHING);
    if (firesRemoveHooks(everything)) {
      for (long id : idsOf(everything)) {
        mutations.despawn(id, cause);
        runner.discardHookCommands();
      }
    }
  }

  /** Makes a change that gives some entities the same objects, and then gives each its own. */
  private void withCopies(OwnCopies copies, long[] ids, Runnable change) {
    if (!copies.isNeeded()) {
      change.run();
      return;
    }
    Consumer<IntList> write = copies.prepare(ids.length, mutations);
    IntList locations = new IntList();
    locations.resize(ids.length);
    change.run();
    for (int i = 0; i < ids.length; i++) {
      locations.array()[i] = entities.locate(ids[i]);
    }
    write.accept(locations);
  }

  /**
   * Spawns one entity at a time. If one fails, the others are despawned, since nobody learns their
   * ids.
   */
  private void spawnInTurn(long[] ids, IntToLongFunction spawn) {
    try {
      for (int i = 0; i < ids.length; i++) {
        ids[i] = spawn.applyAsLong(i);
        runner.settle();
      }
    } catch (Throwable failure) {
      for (int i = ids.length - 1; i >= 0; i--) {
        mutations.despawn(ids[i], Cause.DESPAWNED);
        runner.settle();
      }
      mutations.trim();
      throw failure;
    }
  }

  /**
   * Returns the ids of the matches, unless a limit refuses the change that is announced for each.
   */
  private long[] checkRoom(Matcher matcher, ObjIntConsumer<RoomCheck> announce) {
    long[] ids = idsOf(matcher);
    RoomCheck room = mutations.roomCheck(ids.length, 0, false);
    for (int i = 0; room != null && i < ids.length; i++) {
      announce.accept(room, entities.locate(ids[i]));
    }
    return ids;
  }

  private boolean firesRemoveHooks(Matcher matcher) {
    return Arrays.stream(hooks.withRemoveHooks()).anyMatch(matcher::anyHas);
  }

  private boolean anyHasRelatives(Matcher matcher) {
    return !hierarchy.isEmpty()
        && Arrays.stream(idsOf(matcher)).anyMatch(id -> hierarchy.hasRelatives((int) id));
  }

  private boolean anyHasHolders(Matcher matcher) {
    return deadTargets.matter() && Arrays.stream(idsOf(matcher)).anyMatch(deadTargets::hasHolders);
  }

  /** Returns for how many entities the change returned true. */
  private int forEach(long[] ids, LongPredicate change) {
    int changed = 0;
    for (long id : ids) {
      changed += change.test(id) ? 1 : 0;
      runner.settle();
    }
    return changed;
  }

  private long[] idsOf(Matcher matcher) {
    IntList locations = new IntList();
    matcher.collect(locations);
    long[] ids = new long[locations.size()];
    Arrays.setAll(ids, i -> entities.idAt(storage.indexAt(locations.get(i))));
    return ids;
  }
}
