package dev.colonnade.internal.replication;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.mutation.ChangeBatch;
import dev.colonnade.internal.mutation.CommandRunner;
import dev.colonnade.internal.mutation.Mutations;
import dev.colonnade.internal.storage.Storage;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;

/** Lets the replication module read a world's columns, and change many entities at once. */
public final class ReplicationPort {
  private final AccessGuard guard;
  private final EntityTable entities;
  private final Storage storage;
  private final ComponentRegistry registry;
  private final DataTypes types;
  private final Hierarchy hierarchy;
  private final Mutations mutations;
  private final CommandRunner runner;

  /** Is shown components where they lie, and only reads them. */
  public interface ColumnReader {
    /**
     * As {@link FieldVisitor#visit}.
     *
     * @param number a small number that stands for the key in this world
     */
    void read(
        int number,
        ComponentKey<?> key,
        Object[] arrays,
        int first,
        int[] indexes,
        int from,
        int to);
  }

  /**
   * What is to become of one entity.
   *
   * @param isNew whether the id is only reserved
   * @param values the components to set, each bound to its key
   */
  public record Edit(
      long id, boolean isNew, long parent, List<Object> values, List<ComponentKey<?>> removed) {}

  public ReplicationPort(
      AccessGuard guard,
      EntityTable entities,
      Storage storage,
      ComponentRegistry registry,
      DataTypes types,
      Hierarchy hierarchy,
      Mutations mutations,
      CommandRunner runner) {
    this.guard = guard;
    this.entities = entities;
    this.storage = storage;
    this.registry = registry;
    this.types = types;
    this.hierarchy = hierarchy;
    this.mutations = mutations;
    this.runner = runner;
  }

  /**
   * Describes a component, or each member of a family.
   *
   * @throws IllegalArgumentException if it is no component, or has a field that cannot be sent
   */
  public List<ReplicatedType> describe(Class<?> component) {
    return registry.of(component).members().stream()
        .map(member -> new ReplicatedType(member, types))
        .collect(toReadOnlyList());
  }

  public void checkBetweenSteps(String action) {
    guard.checkBetweenSteps(action);
  }

  /** Every entity's index is below this. */
  public int slotCount() {
    return entities.slotCount();
  }

  public boolean isAlive(long id) {
    return entities.locate(id) >= 0;
  }

  /** The id of a living entity. */
  public long idAt(int index) {
    return entities.idAt(index);
  }

  public boolean hasParents() {
    return !hierarchy.isEmpty();
  }

  /** The id of an entity's parent, or that of {@code Entity.NONE}. */
  public long parentAt(int index) {
    int parent = hierarchy.parentOf(index);
    return parent == Hierarchy.NONE ? Entity.NONE.id() : entities.idAt(parent);
  }

  /** Shows every component of every entity, disabled or not. */
  public void read(ColumnReader reader) {
    storage.visitFields(
        (component, arrays, first, indexes, from, to) ->
            reader.read(component.id, component.key(), arrays, first, indexes, from, to));
  }

  /** Issues ids, which must then go either to {@link #apply} or to {@link #unreserve}. */
  public long[] reserve(int count) {
    long[] ids = new long[count];
    entities.makeRoom(count);
    Arrays.setAll(ids, unused -> entities.reserve());
    return ids;
  }

  public void unreserve(long[] ids) {
    for (int i = ids.length - 1; i >= 0; i--) {
      entities.unreserve(ids[i]);
    }
  }

  /**
   * Makes the changes, and then throws the first thing that a hook threw. Link policies apply after
   * all of them, so they meet no replicated link that the edits have cleared.
   *
   * @param isReplica the entities that only the server may end, and so no link of the client's
   */
  public void apply(List<Edit> edits, List<Long> despawned, LongPredicate isReplica) {
    ChangeBatch batch = new ChangeBatch(entities, registry, mutations);
    for (Edit edit : edits) {
      if (edit.isNew) {
        batch.spawn(edit.id, edit.values.toArray());
      } else if (!edit.values.isEmpty()) {
        batch.set(edit.id, edit.values.toArray());
      }
      edit.removed.forEach(key -> batch.remove(edit.id, registry.of(key)));
      if (edit.parent != parentAt((int) edit.id)) {
        batch.setParent(edit.id, edit.parent);
      }
    }
    despawned.forEach(batch::despawn);
    runner.completeSparing(isReplica, batch::apply);
  }
}
