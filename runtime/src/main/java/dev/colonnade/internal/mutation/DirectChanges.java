package dev.colonnade.internal.mutation;

import dev.colonnade.Cause;
import dev.colonnade.Entity;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Fields;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Arguments;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The copies, and the changes to one entity, that are called on the world and made at once. */
public final class DirectChanges {
  private final AccessGuard guard;
  private final EntityTable entities;
  private final Storage storage;
  private final ComponentRegistry registry;
  private final Mutations mutations;
  private final Copies copies;
  private final CommandRunner runner;

  public DirectChanges(
      AccessGuard guard,
      EntityTable entities,
      Storage storage,
      ComponentRegistry registry,
      Mutations mutations,
      Copies copies,
      CommandRunner runner) {
    this.guard = guard;
    this.entities = entities;
    this.storage = storage;
    this.registry = registry;
    this.mutations = mutations;
    this.copies = copies;
    this.runner = runner;
  }

  public long spawn(Object[] values) {
    guard.checkChange("spawn an entity", "spawn(components)");
    ComponentList types = registry.listOf(values);
    long id;
    try {
      id = mutations.spawn(types, values, 0);
    } catch (Throwable failure) {
      throw runner.abort(failure);
    }
    runner.finish();
    return id;
  }

  /** Spawns entities that may refer to each other, and returns their root. */
  public Entity spawnTree(EntityTree tree) {
    guard.checkChange("spawn an entity", "spawn(components)");
    ReservedTree reserved = new ReservedTree(tree, entities, registry);
    try {
      mutations.spawnTree(reserved);
    } catch (Throwable failure) {
      throw runner.abort(failure);
    }
    runner.finish();
    return reserved.root;
  }

  public Entity copy(Entity entity) {
    long id = Arguments.id(entity);
    if (!guard.mayChange()) {
      throw guard.refusal("copy " + entity, "copy(entity)");
    }
    return Objects.requireNonNull(copyLiving(copies, id).get(entity));
  }

  public Map<Entity, Entity> copyFrom(Copies source, Iterable<Entity> originals) {
    guard.checkChange("copy entities from a world");
    LongStream.Builder ids = LongStream.builder();
    for (Entity entity : Arguments.present(originals, "list of entities")) {
      ids.add(Arguments.id(entity));
    }
    return copyLiving(source, ids.build().toArray());
  }

  public boolean despawn(long id) {
    if (!guard.mayChange()) {
      throw guard.refusal("despawn " + new Entity(id), "despawn(entity)");
    }
    boolean despawned = mutations.despawn(id, Cause.DESPAWNED);
    runner.finish();
    return despawned;
  }

  public void set(long id, Object[] values) {
    if (!guard.mayChange()) {
      throw guard.refusal("set components on " + new Entity(id), "set(entity, components)");
    }
    ComponentList types = registry.listOf(values);
    try {
      if (!mutations.set(id, types, values, 0)) {
        throw dead("set components", id);
      }
    } catch (Throwable failure) {
      throw runner.abort(failure);
    }
    runner.finish();
  }

  public boolean remove(long id, ComponentInfo component) {
    if (!guard.mayChange()) {
      throw guard.refusal(
          "remove " + component + " from " + new Entity(id), "remove(entity, type)");
    }
    boolean removed;
    try {
      removed = mutations.remove(id, component);
    } catch (Throwable failure) {
      throw runner.abort(failure);
    }
    runner.finish();
    return removed;
  }

  public void setParent(long child, Entity parent) {
    if (!guard.mayChange()) {
      throw guard.refusal("set the parent of " + new Entity(child), "setParent(child, parent)");
    }
    if (!mutations.setParent(child, Arguments.id(parent))) {
      throw entities.locate(child) < 0
          ? dead("set a parent", child)
          : dead("attach " + new Entity(child) + " to its parent", parent.id());
    }
  }

  public void setField(long id, ComponentInfo component, String field, @Nullable Object value) {
    guard.checkChange("set a field by name", "set(entity, key.of(value))");
    int location = entities.locate(id);
    if (location < 0 || storage.present(location, component) == null) {
      throw storage.store(component).missing(id);
    }
    Object[] arrays = Columns.allocate(component.type().columns(), 1);
    storage.readFields(location, component, arrays, 0);
    Fields.put(component.type(), arrays, field, value);
    mutations.changeFields(location, component, arrays);
  }

  private Map<Entity, Entity> copyLiving(Copies source, long... ids) {
    for (long id : ids) {
      if (!source.isAlive(id)) {
        throw dead(source == copies ? "make a copy" : "copy from the source world", id);
      }
    }
    return runner.complete(() -> copies.copyFrom(source, ids));
  }

  private static IllegalStateException dead(String action, long id) {
    return new IllegalStateException(
        "Cannot " + action + ": " + new Entity(id) + " is not alive. Check isAlive(entity) first.");
  }
}
