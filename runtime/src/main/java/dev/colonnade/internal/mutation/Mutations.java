package dev.colonnade.internal.mutation;

import dev.colonnade.Entity;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.MutableStorage;
import dev.colonnade.spi.HookKind;
import java.util.BitSet;

/**
 * The one path by which entities and their components change. Direct calls, commands, bulk changes,
 * prefabs and loading all reach the storage through this class, so each hook fires exactly once.
 * Only writes through views, and the restoring of a storage's image, go round it.
 *
 * <p>Hooks cannot change the structure directly, so a location stays valid while they run. After
 * one or more changes the caller must {@link CommandRunner#finish}, which runs what the hooks
 * commanded.
 */
public final class Mutations {
  private final EntityTable entities;
  private final MutableStorage storage;
  private final Hierarchy hierarchy;
  private final StructureVersion structure;
  private final ChangeClock clock;
  private final Hooks hooks;

  public Mutations(
      EntityTable entities,
      MutableStorage storage,
      Hierarchy hierarchy,
      StructureVersion structure,
      ChangeClock clock,
      Hooks hooks) {
    this.entities = entities;
    this.storage = storage;
    this.hierarchy = hierarchy;
    this.structure = structure;
    this.clock = clock;
    this.hooks = hooks;
  }

  /** Places a reserved entity. */
  void spawn(long id, ComponentList types, Object[] values, int first) {
    storage.spawn(id, types, values, first);
    fireAdded(id, types);
  }

  /** Fires the add hooks of the components that an entity has just been spawned with. */
  public void fireAdded(long id, ComponentList types) {
    if (hooks.isHooked(types)) {
      for (ComponentInfo component : types.components) {
        hooks.fire(HookKind.ADD, component, id);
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
      hooks.fire(HookKind.REMOVE, present, id);
    }
    return storage.remove((int) id, location, component);
  }

  /** Returns false if the entity is dead. */
  boolean despawn(long id) {
    int location = entities.locate(id);
    if (location < 0) {
      return false;
    }
    if (hierarchy.isEmpty()) {
      hooks.beforeDespawn(id, location);
      storage.despawn((int) id, location);
    } else {
      despawnTree((int) id);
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
  void changeFields(int location, ComponentInfo component, Object[] arrays) {
    storage.writeFields(location, component, arrays, 0);
    if (clock.isWatched(component)) {
      storage.setStamps(
          location, component, clock.now(), storage.stampAt(location, component, true));
    }
  }

  // Bulk changes, a chunk at a time. The caller has made sure that no hook or relative is involved.

  void spawnMany(long[] ids, ComponentList types, Object[] values) {
    storage.spawnMany(ids, types, values);
  }

  void despawnAll(Matcher matcher) {
    storage.despawnAll(matcher);
  }

  void setAll(Matcher matcher, ComponentList types, Object[] values) {
    storage.setAll(matcher, types, values);
  }

  int removeAll(Matcher matcher, ComponentInfo component) {
    return storage.removeAll(matcher, component);
  }

  // Putting saved state back. These fire no hooks.

  /** Places a reserved entity whose components must all be filled by {@link #putFields}. */
  public void spawnBlank(long id, ComponentList types) {
    storage.spawnBlank(id, types);
  }

  /** Writes a component's fields from a row of the arrays, and leaves its stamps as they are. */
  public void putFields(int location, ComponentInfo component, Object[] arrays, int row) {
    storage.writeFields(location, component, arrays, row);
  }

  public void putStamps(int location, ComponentInfo component, long changed, long added) {
    storage.setStamps(location, component, changed, added);
  }

  /** Makes a child the last of a parent. The caller knows that this makes no cycle. */
  public void attach(int child, int parent) {
    hierarchy.attach(child, parent);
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
    BitSet added = new BitSet(types.components.length);
    for (int i = 0; i < types.components.length; i++) {
      added.set(
          i,
          hooks.beforeSet(
              id, location, types.components[i], ComponentList.value(values[first + i])));
    }
    storage.set((int) id, location, types, values, first);
    for (int i = added.nextSetBit(0); i >= 0; i = added.nextSetBit(i + 1)) {
      hooks.fire(HookKind.ADD, types.components[i], id);
    }
  }

  // Children first, without recursion: go down to a leaf, end it, and go on from its parent.
  private void despawnTree(int root) {
    for (int at = root; ; ) {
      int child = hierarchy.firstChildOf(at);
      if (child != Hierarchy.NONE) {
        at = child;
        continue;
      }
      int parent = hierarchy.parentOf(at);
      int location = entities.locationAt(at);
      hooks.beforeDespawn(entities.idAt(at), location);
      hierarchy.detach(at);
      storage.despawn(at, location);
      if (at == root) {
        return;
      }
      at = parent;
    }
  }
}
