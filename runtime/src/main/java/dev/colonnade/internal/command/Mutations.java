package dev.colonnade.internal.command;

import dev.colonnade.Entity;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.storage.Shape;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.Structure;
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
  private final Structure structure;
  private final Hooks hooks;

  public Mutations(
      EntityTable entities,
      Storage storage,
      Hierarchy hierarchy,
      Structure structure,
      Hooks hooks) {
    this.entities = entities;
    this.storage = storage;
    this.hierarchy = hierarchy;
    this.structure = structure;
    this.hooks = hooks;
  }

  /** Places a reserved entity. */
  public void spawn(long id, Shape shape, Object[] values, int first) {
    storage.spawn(id, shape, values, first);
    if (shape.hooked) {
      fireAdded(id, shape.slots);
    }
  }

  /** Fires the add hooks of components that an entity has just been given. */
  public void fireAdded(long id, Slot[] slots) {
    for (Slot slot : slots) {
      hooks.fire(HookKind.ADD, slot, id);
    }
  }

  /** Returns false if the entity is dead. */
  public boolean set(long id, Shape shape, Object[] values, int first) {
    int location = entities.locate(id);
    if (location < 0) {
      return false;
    }
    if (shape.hooked) {
      setWithHooks(id, location, shape, values, first);
    } else {
      storage.set((int) id, location, shape, values, first);
    }
    return true;
  }

  /** Returns false if the entity is dead or lacks the component. */
  public boolean remove(long id, Slot slot) {
    int location = entities.locate(id);
    if (location < 0) {
      return false;
    }
    Slot present = slot.isHooked() ? storage.present(location, slot) : null;
    if (present != null) {
      hooks.fire(HookKind.REMOVE, present, id);
    }
    return storage.remove((int) id, location, slot);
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

  private void setWithHooks(long id, int location, Shape shape, Object[] values, int first) {
    BitSet added = new BitSet(shape.slots.length);
    for (int i = 0; i < shape.slots.length; i++) {
      added.set(i, hooks.beforeSet(id, location, shape.slots[i], Shape.value(values[first + i])));
    }
    storage.set((int) id, location, shape, values, first);
    for (int i = added.nextSetBit(0); i >= 0; i = added.nextSetBit(i + 1)) {
      hooks.fire(HookKind.ADD, shape.slots[i], id);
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
