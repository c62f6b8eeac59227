package dev.colonnade.replication;

import dev.colonnade.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The server's entities as they are after one packet, laid over those from before it. */
final class Update {
  /** The entities that are new or may have changed, by the server's index. */
  final Map<Integer, RemoteEntity> changed = new LinkedHashMap<>();

  /** The entities that have gone, or whose index another has taken. */
  final Map<Integer, RemoteEntity> gone = new LinkedHashMap<>();

  /** The variants that the packet names. */
  final List<ComponentId> variants = new ArrayList<>();

  private final Map<Integer, RemoteEntity> before;

  /** Takes the entities by the server's index, and leaves them alone. */
  Update(Map<Integer, RemoteEntity> before) {
    this.before = before;
  }

  /** Starts an entity without components. It keeps its local id if the client has it already. */
  RemoteEntity replace(long id) {
    RemoteEntity entity = new RemoteEntity(id);
    RemoteEntity old = before.get((int) id);
    if (old != null && old.id == id) {
      entity.local = old.local;
    } else {
      remove((int) id);
    }
    changed.put((int) id, entity);
    return entity;
  }

  /** A copy to change of the entity at an index, or null if there is none. */
  @Nullable RemoteEntity edit(int index) {
    RemoteEntity old = gone.containsKey(index) ? null : before.get(index);
    return old == null ? changed.get(index) : changed.computeIfAbsent(index, unused -> old.copy());
  }

  void editAll() {
    before.keySet().forEach(this::edit);
  }

  /** The client may never have had it, if the packets that showed it were lost. */
  void remove(int index) {
    RemoteEntity old = before.get(index);
    if (old != null) {
      gone.put(index, old);
    }
  }

  void removeUnmentioned() {
    before.keySet().stream().filter(index -> !changed.containsKey(index)).forEach(this::remove);
  }

  @Nullable RemoteEntity find(long id) {
    int index = (int) id;
    RemoteEntity entity = changed.get(index);
    if (entity == null && !gone.containsKey(index)) {
      entity = before.get(index);
    }
    return entity != null && entity.id == id ? entity : null;
  }

  /** The client's id for one of the server's, or that of {@code Entity.NONE}. */
  long localIdOf(long id) {
    RemoteEntity entity = find(id);
    return entity == null ? 0 : entity.local;
  }

  /** Refuses entities that a world cannot have, or should not be made to. */
  void check(Definitions definitions) {
    long arrivals = changed.values().stream().filter(entity -> entity.local == 0).count();
    if (before.size() - gone.size() + arrivals > PacketLimits.ENTITIES) {
      throw PacketInput.overLimit(PacketLimits.ENTITIES, "entities");
    }
    checkComponents(definitions);
    checkParents();
  }

  private void checkComponents(Definitions definitions) {
    Set<List<ComponentId>> sets = new HashSet<>();
    long total = 0;
    for (RemoteEntity entity : changed.values()) {
      List<ComponentId> set = List.copyOf(entity.components.keySet());
      if (sets.add(set)) {
        total += set.size();
        if (total > PacketLimits.COMPONENTS_IN_SETS) {
          throw PacketInput.overLimit(
              PacketLimits.COMPONENTS_IN_SETS, "components in its different sets of components");
        }
        Set<Class<?>> families = new HashSet<>();
        for (ComponentId component : set) {
          Class<?> family = definitions.familyOf(component);
          if (family != null && !families.add(family)) {
            throw PacketInput.invalid(
                new Entity(entity.id) + " has two members of " + family.getSimpleName() + ".");
          }
        }
      }
    }
  }

  private void checkParents() {
    // Each entity is passed once: a walk ends where it meets an earlier one.
    Map<RemoteEntity, RemoteEntity> reachedFrom = new HashMap<>();
    for (RemoteEntity start : changed.values()) {
      for (RemoteEntity at = start; at != null && at.parent != 0; at = find(at.parent)) {
        RemoteEntity earlier = reachedFrom.putIfAbsent(at, start);
        if (earlier == start) {
          throw PacketInput.invalid(new Entity(at.id) + " is its own ancestor.");
        } else if (earlier != null) {
          break;
        }
      }
    }
  }
}
