package dev.colonnade.internal.mutation;

import dev.colonnade.Cause;
import dev.colonnade.Entity;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.entity.EntityTable;
import java.util.ArrayList;
import java.util.List;

/**
 * Changes to many entities that are made as one. Every hook sees the new entities and the new
 * parents, and no hook's command runs before the last change. The caller must {@link
 * CommandRunner#finish}.
 */
public final class ChangeBatch {
  private final EntityTable entities;
  private final ComponentRegistry registry;
  private final Mutations mutations;
  private final List<Values> spawns = new ArrayList<>();
  private final List<Values> sets = new ArrayList<>();
  private final List<Removal> removals = new ArrayList<>();
  private final List<Parent> parents = new ArrayList<>();
  private final List<Long> despawns = new ArrayList<>();

  @SuppressWarnings("ArrayRecordComponent")
  private record Values(long id, Object[] values) {}

  private record Removal(long id, ComponentInfo component) {}

  private record Parent(long child, long parent) {}

  public ChangeBatch(EntityTable entities, ComponentRegistry registry, Mutations mutations) {
    this.entities = entities;
    this.registry = registry;
    this.mutations = mutations;
  }

  /** Brings a reserved id to life. */
  public void spawn(long id, Object[] values) {
    spawns.add(new Values(id, values));
  }

  public void set(long id, Object[] values) {
    sets.add(new Values(id, values));
  }

  public void remove(long id, ComponentInfo component) {
    removals.add(new Removal(id, component));
  }

  /** The parents must make no cycle once all are set. */
  public void setParent(long child, long parent) {
    parents.add(new Parent(child, parent));
  }

  public void despawn(long id) {
    despawns.add(id);
  }

  public void apply() {
    placeSpawns();
    // A child and its parent may change places, so all let go before any takes hold.
    parents.forEach(link -> mutations.setParent(link.child, Entity.NONE.id()));
    parents.forEach(link -> mutations.setParent(link.child, link.parent));
    removals.forEach(removal -> mutations.remove(removal.id, removal.component));
    sets.forEach(set -> mutations.set(set.id, registry.listOf(set.values), set.values, 0));
    // Nothing refers to these any more, and their remove hooks free what the add hooks may want.
    despawns.forEach(id -> mutations.despawn(id, Cause.DESPAWNED));
    for (Values spawn : spawns) {
      if (entities.locate(spawn.id) >= 0) {
        mutations.fireAdded(spawn.id, registry.listOf(spawn.values), Cause.SPAWNED);
      }
    }
  }

  /** Places all or none. */
  private void placeSpawns() {
    long[] ids = spawns.stream().mapToLong(Values::id).toArray();
    try {
      for (Values spawn : spawns) {
        ComponentList types = registry.listOf(spawn.values);
        mutations.spawnBlank(spawn.id, types);
        for (int i = 0; i < spawn.values.length; i++) {
          ComponentInfo component = types.components[i];
          Object[] row = Columns.rowOf(component.type(), ComponentList.value(spawn.values[i]));
          mutations.putFields(entities.locate(spawn.id), component, row, 0);
        }
      }
    } catch (Throwable failure) {
      mutations.abandon(ids);
      throw failure;
    }
  }
}
