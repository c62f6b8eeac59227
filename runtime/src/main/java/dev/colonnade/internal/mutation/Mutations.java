package dev.colonnade.internal.mutation;

import dev.colonnade.Cause;
import dev.colonnade.Entity;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.index.DeadTargets;
import dev.colonnade.internal.index.Indexes;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.MutableStorage;
import dev.colonnade.internal.storage.RoomCheck;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.HookKind;
import org.jspecify.annotations.Nullable;

/**
 * The one path by which entities and their components change. Direct calls, commands, bulk changes,
 * copies, prefabs and loading all reach the storage through this class, so each hook fires exactly
 * once and the indexes hear of everything. Only writes through views, and the restoring of a
 * storage's image, go round it.
 *
 * <p>Hooks cannot change the structure directly, so a location stays valid while they run. After
 * one or more changes the caller must {@link CommandRunner#finish}, which cleans up links and runs
 * what the hooks commanded.
 */
public final class Mutations {
  private final EntityTable entities;
  private final MutableStorage storage;
  private final Hierarchy hierarchy;
  private final StructureVersion structure;
  private final ChangeClock clock;
  private final Hooks hooks;
  private final Indexes indexes;
  private final DeadTargets deadTargets;

  public Mutations(
      EntityTable entities,
      MutableStorage storage,
      Hierarchy hierarchy,
      StructureVersion structure,
      ChangeClock clock,
      Hooks hooks,
      Indexes indexes,
      DeadTargets deadTargets) {
    this.entities = entities;
    this.storage = storage;
    this.hierarchy = hierarchy;
    this.structure = structure;
    this.clock = clock;
    this.hooks = hooks;
    this.indexes = indexes;
    this.deadTargets = deadTargets;
  }

  /** Returns the new entity's id. If it cannot be placed, the id is not used up. */
  long spawn(ComponentList types, Object[] values, int first) {
    long id = entities.reserve();
    try {
      storage.spawn(id, types, values, first);
    } catch (Throwable failure) {
      entities.unreserve(id);
      throw failure;
    }
    indexes.changing((int) id, types);
    fireAdded(id, types, Cause.SPAWNED);
    return id;
  }

  /** Places an entity whose id a command has handed out. If that fails, the id is dead for good. */
  void spawnReserved(long id, ComponentList types, Object[] values, int first) {
    try {
      storage.spawn(id, types, values, first);
    } catch (Throwable failure) {
      entities.cancel(id);
      throw failure;
    }
    indexes.changing((int) id, types);
    fireAdded(id, types, Cause.SPAWNED);
  }

  /** Places and attaches a whole tree, or else none of it, and then fires its add hooks. */
  void spawnTree(ReservedTree tree) {
    long[] ids = tree.ids;
    try {
      for (int i = 0; i < ids.length; i++) {
        indexes.changing((int) ids[i], tree.types[i]);
        storage.spawn(ids[i], tree.types[i], tree.values[i], 0);
        if (i > 0) {
          attach((int) ids[i], (int) ids[tree.parents[i]]);
        }
      }
    } catch (Throwable failure) {
      abandon(ids);
      throw failure;
    }
    for (int i = 0; i < ids.length; i++) {
      fireAdded(ids[i], tree.types[i], Cause.SPAWNED);
    }
  }

  /** Fires the add hooks of the components that an entity has just been spawned with. */
  public void fireAdded(long id, ComponentList types, Cause cause) {
    if (hooks.isHooked(types)) {
      for (ComponentInfo component : types.components) {
        hooks.fire(HookKind.ADD, component, id, cause);
      }
    }
  }

  /** Returns false if the entity is dead. */
  boolean set(long id, ComponentList types, Object[] values, int first) {
    int location = entities.locate(id);
    if (location < 0) {
      return false;
    }
    if (hooks.isHooked(types)) {
      setWithHooks(id, location, types, values, first);
    } else {
      indexes.changing((int) id, types);
      storage.set((int) id, location, types, values, first);
    }
    return true;
  }

  /** Returns false if the entity is dead or lacks the component. */
  boolean remove(long id, ComponentInfo component) {
    int location = entities.locate(id);
    if (location < 0) {
      return false;
    }
    ComponentInfo present = hooks.isHooked(component) ? storage.present(location, component) : null;
    if (present != null) {
      RoomCheck room = roomCheck(1, 0, false);
      if (room != null) {
        room.remove(location, component);
      }
      hooks.fire(HookKind.REMOVE, present, id, Cause.REMOVED);
    }
    indexes.changing((int) id, component);
    return storage.remove((int) id, location, component);
  }

  /** Returns false if the entity is dead. */
  boolean despawn(long id, Cause cause) {
    int location = entities.locate(id);
    if (location < 0) {
      return false;
    }
    if (hierarchy.isEmpty()) {
      hooks.beforeDespawn(id, location, cause);
      end(id, location, cause);
    } else {
      despawnTree((int) id, cause);
    }
    return true;
  }

  /** Returns false if the child, or a parent other than none, is dead. */
  boolean setParent(long child, long parent) {
    if (entities.locate(child) < 0 || (parent != 0 && entities.locate(parent) < 0)) {
      return false;
    }
    if (parent == 0) {
      hierarchy.detach((int) child);
    } else if (hierarchy.isAtOrAbove((int) child, (int) parent)) {
      throw new IllegalArgumentException(
          "Cannot make "
              + new Entity(parent)
              + " the parent of "
              + new Entity(child)
              + ": that would be a cycle. "
              + (child == parent
                  ? "Choose another parent."
                  : "Detach the would-be parent first, with setParent(it, Entity.NONE)."));
    } else {
      attach((int) child, (int) parent);
    }
    structure.changed();
    return true;
  }

  /** Writes a component's fields from row 0 of the arrays, as a change that filters see. */
  public void changeFields(int location, ComponentInfo component, Object[] arrays) {
    putFields(location, component, arrays, 0);
    if (clock.isWatched(component)) {
      storage.setStamps(
          location, component, clock.now(), storage.stampAt(location, component, true));
    }
  }

  /** As {@link #changeFields}, with the hooks that setting an unequal value fires. */
  void replaceFields(long id, int location, ComponentInfo component, Object[] arrays) {
    Hooks.Arrival arrival = hooks.beforeSet(id, location, component, null);
    changeFields(location, component, arrays);
    hooks.afterSet(id, component, arrival);
  }

  /** As {@link MutableStorage#roomCheck}. */
  public @Nullable RoomCheck roomCheck(int sets, int rows, boolean replacing) {
    return storage.roomCheck(sets, rows, replacing);
  }

  // Bulk changes, a chunk at a time. The caller has made sure that no hook, relative or link is
  // involved.

  /** Spawns all or none, and fills the array with their ids. */
  void spawnMany(long[] ids, ComponentList types, Object[] values) {
    entities.makeRoom(ids.length);
    for (int i = 0; i < ids.length; i++) {
      ids[i] = entities.reserve();
      indexes.changing((int) ids[i], types);
    }
    try {
      storage.spawnMany(ids, types, values);
    } catch (Throwable failure) {
      for (int i = ids.length - 1; i >= 0; i--) {
        entities.unreserve(ids[i]);
      }
      throw failure;
    }
  }

  void despawnAll(Matcher matcher) {
    indexes.despawningAll(matcher);
    storage.despawnAll(matcher);
  }

  void setAll(Matcher matcher, ComponentList types, Object[] values) {
    indexes.changingAll(matcher, types.components[0]);
    storage.setAll(matcher, types, values);
  }

  int removeAll(Matcher matcher, ComponentInfo component) {
    indexes.changingAll(matcher, component);
    return storage.removeAll(matcher, component);
  }

  // Putting saved or copied state in place. These fire no hooks.

  /** Places a reserved entity whose components must all be filled by {@link #putFields}. */
  public void spawnBlank(long id, ComponentList types) {
    indexes.changing((int) id, types);
    storage.spawnBlank(id, types);
  }

  /** Writes a component's fields from a row of the arrays, and leaves its stamps as they are. */
  public void putFields(int location, ComponentInfo component, Object[] arrays, int row) {
    indexes.changing(storage.indexAt(location), component);
    storage.writeFields(location, component, arrays, row);
  }

  /**
   * Writes one column of a component that all the entities have, and leaves their stamps as they
   * are.
   */
  public void putColumn(IntList locations, ComponentInfo component, int column, Object array) {
    indexes.changing(locations, component);
    storage.writeColumn(locations, component, column, array);
  }

  public void putStamps(int location, ComponentInfo component, long changed, long added) {
    storage.setStamps(location, component, changed, added);
  }

  public void putGaps(Storage.Gaps gaps) {
    storage.reopen(gaps);
  }

  /** Makes a child the last of a parent. The caller knows that this makes no cycle. */
  public void attach(int child, int parent) {
    hierarchy.attach(child, parent);
  }

  /** Ends entities that have no other relatives, whether they were placed or only reserved. */
  public void abandon(long[] ids) {
    for (int i = ids.length - 1; i >= 0; i--) {
      int location = entities.locate(ids[i]);
      if (location < 0) {
        entities.cancel(ids[i]);
      } else {
        hierarchy.detach((int) ids[i]);
        indexes.despawning((int) ids[i], location);
        storage.despawn((int) ids[i], location);
      }
    }
  }

  /** Drops every entity's components. */
  public void clear() {
    storage.clear();
  }

  // Upkeep, which changes locations but no value and no order.

  /** Closes the gaps that changes have left, as must be done before systems run. */
  public void compact() {
    storage.compact();
  }

  public void trim() {
    storage.trim();
  }

  private void setWithHooks(
      long id, int location, ComponentList types, Object[] values, int first) {
    RoomCheck room = roomCheck(1, 0, false);
    if (room != null) {
      room.set(location, types);
    }
    Hooks.Arrival[] arrivals = new Hooks.Arrival[types.components.length];
    for (int i = 0; i < arrivals.length; i++) {
      arrivals[i] =
          hooks.beforeSet(
              id, location, types.components[i], ComponentList.value(values[first + i]));
    }
    indexes.changing((int) id, types);
    storage.set((int) id, location, types, values, first);
    for (int i = 0; i < arrivals.length; i++) {
      hooks.afterSet(id, types.components[i], arrivals[i]);
    }
  }

  private void end(long id, int location, Cause cause) {
    indexes.despawning((int) id, location);
    storage.despawn((int) id, location);
    // For any other cause the whole world is being emptied, holders and all.
    if (deadTargets.matter() && cause == Cause.DESPAWNED) {
      try {
        deadTargets.add(id);
      } catch (OutOfMemoryError failure) {
        hooks.failures.add(failure);
      }
    }
  }

  // Children first, without recursion: go down to a leaf, end it, and go on from its parent.
  private void despawnTree(int root, Cause cause) {
    for (int at = root; ; ) {
      int child = hierarchy.firstChildOf(at);
      if (child != Hierarchy.NONE) {
        at = child;
        continue;
      }
      int parent = hierarchy.parentOf(at);
      int location = entities.locationAt(at);
      long id = entities.idAt(at);
      hooks.beforeDespawn(id, location, cause);
      hierarchy.detach(at);
      end(id, location, cause);
      if (at == root) {
        return;
      }
      at = parent;
    }
  }
}
