package dev.colonnade.internal.command;

import dev.colonnade.Entity;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Components;
import dev.colonnade.internal.storage.Shape;
import dev.colonnade.internal.storage.Slot;

/** The changes to one entity that are called on the world itself, and so are made at once. */
public final class DirectChanges {
  private final Guard guard;
  private final EntityTable entities;
  private final Components components;
  private final Mutations mutations;
  private final CommandRunner runner;

  public DirectChanges(
      Guard guard,
      EntityTable entities,
      Components components,
      Mutations mutations,
      CommandRunner runner) {
    this.guard = guard;
    this.entities = entities;
    this.components = components;
    this.mutations = mutations;
    this.runner = runner;
  }

  public long spawn(Object[] values) {
    guard.checkChange("spawn an entity", "spawn(components)");
    Shape shape = components.shapeOf(values);
    long id = entities.reserve();
    mutations.spawn(id, shape, values, 0);
    runner.finish();
    return id;
  }

  public boolean despawn(long id) {
    if (!guard.mayChange()) {
      throw guard.refusal("despawn " + new Entity(id), "despawn(entity)");
    }
    boolean despawned = mutations.despawn(id);
    runner.finish();
    return despawned;
  }

  public void set(long id, Object[] values) {
    if (!guard.mayChange()) {
      throw guard.refusal("set components on " + new Entity(id), "set(entity, components)");
    }
    if (!mutations.set(id, components.shapeOf(values), values, 0)) {
      throw dead("set components", id);
    }
    runner.finish();
  }

  public boolean remove(long id, Slot slot) {
    if (!guard.mayChange()) {
      throw guard.refusal("remove " + slot + " from " + new Entity(id), "remove(entity, type)");
    }
    boolean removed = mutations.remove(id, slot);
    runner.finish();
    return removed;
  }

  public void setParent(long child, long parent) {
    if (!guard.mayChange()) {
      throw guard.refusal("set the parent of " + new Entity(child), "setParent(child, parent)");
    }
    if (!mutations.setParent(child, parent)) {
      throw entities.locate(child) < 0
          ? dead("set a parent", child)
          : dead("attach " + new Entity(child) + " to its parent", parent);
    }
  }

  private static IllegalStateException dead(String action, long id) {
    return new IllegalStateException(
        "Cannot " + action + ": " + new Entity(id) + " is not alive. Check isAlive(entity) first.");
  }
}
