package dev.colonnade.internal.mutation;

import dev.colonnade.Entity;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.spi.HookKind;
import java.util.BitSet;

/**
 * The structural changes to single entities, with their hooks. Every path, direct, queued or bulk,
 * that can fire a hook comes through here, so each fires exactly once.
 *
 * <p>Hooks cannot change the structure directly, so a location stays valid while they run. After
 * one or more changes the caller must {@link CommandRunner#finish}, which runs what the hooks
 * commanded.
 */
public final class Mutations {
  private final EntityTable entities;
  private final Storage storage;
  private final Hierarchy hierarchy;
  private final StructureVersion structure;
  private final Hooks hooks;

  public Mutations(
      EntityTable entities,
      Storage storage,
      Hierarchy hierarchy,
      StructureVersion structure,
      Hooks hooks) {
    this.entities = entities;
    this.storage = storage;
    this.hierarchy = hierarchy;
    this.structure = structure;
    this.hooks = hooks;
  }

  /** Places a reserved entity. */
  public void spawn(long id, ComponentList types, Object[] values, int first) {
    storage.spawn(id, types, values, first);
    if (types.hooked) {
      fireAdded(id, types.components);
    }
  }

  /** Fires the add hooks of components that an entity has just been given. */
  public void fireAdded(long id, ComponentInfo[] components) {
    for (ComponentInfo component : components) {
      hooks.fire(HookKind.ADD, component, id);
    }
  }

  /** Returns false if the entity is dead. */
  public boolean set(long id, ComponentList types, Object[] values, int first) {
    int location = entities.locate(id);
    if (location < 0) {
      return false;
    }
    if (types.hooked) {
      setWithHooks(id, location, types, values, first);
    } else {
      storage.set((int) id, location, types, values, first);
    }
    return true;
  }

  /** Returns false if the entity is dead or lacks the component. */
  public boolean remove(long id, ComponentInfo component) {
    int location = entities.locate(id);
    if (location < 0) {
      return false;
    }
    ComponentInfo present = component.isHooked() ? storage.present(location, component) : null;
    if (present != null) {
      hooks.fire(HookKind.REMOVE, present, id);
    }
    return storage.remove((int) id, location, component);
  }

  /** Returns false if the entity is dead. */
  public boolean despawn(long id) {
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
  public boolean setParent(long child, long parent) {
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
      hierarchy.attach((int) child, (int) parent);
    }
    structure.changed();
    return true;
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
