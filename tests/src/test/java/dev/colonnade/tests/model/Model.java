package dev.colonnade.tests.model;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.Components.Call;
import dev.colonnade.tests.model.Components.Change;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a world should hold and do, said with plain maps. Components go by their saved names. */
final class Model {
  static final Set<String> STANCES = Set.of("Guarding", "Resting", "Running");
  private static final Set<String> MOODS = Set.of("Angry", "Calm");
  private static final Set<String> HOOKED = Set.of("Body", "Paint", "Guarding", "Curse");
  private static final List<String> WATCHED = List.of("Level", "Charge");

  final Map<Entity, Map<String, Object>> entities = new LinkedHashMap<>();

  /** Every handle so far, the dead included. */
  final List<Entity> issued = new ArrayList<>();

  final List<Call> calls = new ArrayList<>();
  final Set<Change> changed = new HashSet<>();
  final Set<Change> added = new HashSet<>();

  private final Set<Entity> everAlive = new HashSet<>();
  private final Map<Entity, Entity> parents = new HashMap<>();
  private final Map<Entity, List<Entity>> children = new HashMap<>();

  /** The members of a component's family, or none. */
  static Set<String> familyOf(String name) {
    return STANCES.contains(name) ? STANCES : MOODS.contains(name) ? MOODS : Set.of();
  }

  /** Takes on another model's state, and forgets the handles that it had not issued. */
  void become(Model other) {
    entities.clear();
    other.entities.forEach((entity, parts) -> entities.put(entity, new HashMap<>(parts)));
    children.clear();
    other.children.forEach((parent, list) -> children.put(parent, new ArrayList<>(list)));
    parents.clear();
    parents.putAll(other.parents);
    refill(issued, other.issued);
    refill(everAlive, other.everAlive);
    refill(changed, other.changed);
    refill(added, other.added);
  }

  private static <T> void refill(Collection<T> target, Collection<T> source) {
    target.clear();
    target.addAll(source);
  }

  /** Unlike a restore, a load fires hooks, and every component counts as added. */
  void load(Model saved) {
    fireForAll("remove");
    become(saved);
    fireForAll("add");
    added.clear();
    for (String name : WATCHED) {
      matching(names -> names.contains(name))
          .forEach(entity -> added.add(new Change(entity, name)));
    }
    refill(changed, added);
  }

  private void fireForAll(String hook) {
    entities.forEach(
        (entity, parts) -> parts.forEach((name, value) -> fire(hook, entity, name, value)));
  }

  boolean isAlive(Entity entity) {
    return entities.containsKey(entity);
  }

  Object find(Entity entity, String name) {
    return entities.getOrDefault(entity, Map.of()).get(name);
  }

  Entity parent(Entity entity) {
    return parents.getOrDefault(entity, Entity.NONE);
  }

  List<Entity> children(Entity entity) {
    return children.getOrDefault(entity, List.of());
  }

  /** The entities whose component names pass a test. */
  List<Entity> matching(Predicate<Set<String>> test) {
    return entities.entrySet().stream()
        .filter(entry -> test.test(entry.getValue().keySet()))
        .map(Map.Entry::getKey)
        .toList();
  }

  void spawn(Entity entity, Map<String, Object> components) {
    if (entity.isNone() || !everAlive.add(entity)) {
      throw new AssertionError(entity + " must never be issued, or not again");
    }
    issued.add(entity);
    entities.put(entity, new HashMap<>());
    set(entity, components);
  }

  void set(Entity entity, Map<String, Object> components) {
    if (isAlive(entity)) {
      components.forEach((name, value) -> set(entity, name, value));
    }
  }

  private void set(Entity entity, String name, Object value) {
    familyOf(name).stream()
        .filter(other -> !other.equals(name))
        .forEach(other -> remove(entity, other));
    Object old = entities.get(entity).put(name, value);
    if (WATCHED.contains(name)) {
      changed.add(new Change(entity, name));
      if (old == null) {
        added.add(new Change(entity, name));
      }
    }
    if (old == null) {
      fire("add", entity, name, value);
    } else if (name.equals("Paint")) {
      fire("replace", entity, name, old);
    } else if (!old.equals(value)) {
      fire("remove", entity, name, old);
      fire("add", entity, name, value);
    }
  }

  boolean remove(Entity entity, String name) {
    Object old = isAlive(entity) ? entities.get(entity).remove(name) : null;
    if (old != null) {
      fire("remove", entity, name, old);
    }
    return old != null;
  }

  boolean despawn(Entity entity) {
    if (!isAlive(entity)) {
      return false;
    }
    List.copyOf(children(entity)).forEach(this::despawn);
    setParent(entity, Entity.NONE);
    entities.remove(entity).forEach((name, value) -> fire("remove", entity, name, value));
    return true;
  }

  boolean wouldCycle(Entity child, Entity parent) {
    return Stream.iterate(parent, entity -> !entity.isNone(), this::parent).anyMatch(child::equals);
  }

  void setParent(Entity child, Entity parent) {
    Entity old = parents.remove(child);
    if (old != null) {
      children.get(old).remove(child);
    }
    if (!parent.isNone()) {
      parents.put(child, parent);
      children.computeIfAbsent(parent, unused -> new ArrayList<>()).add(child);
    }
  }

  private void fire(String hook, Entity entity, String name, Object value) {
    if (HOOKED.contains(name)) {
      calls.add(new Call(hook, entity, value));
    }
  }
}
