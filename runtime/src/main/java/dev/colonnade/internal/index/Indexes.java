package dev.colonnade.internal.index;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The indexes of one world. It hears of every change, and marks the slots that each index must read
 * again. Being told of a change to one entity never allocates or fails.
 */
public final class Indexes {
  private final EntityTable entities;
  private final Storage storage;
  private final List<ComponentIndex> all = new ArrayList<>();
  private final Map<Key, ComponentIndex> shared = new HashMap<>();

  // By the id of a component, or of its family if it has one, since members replace each other.
  private @Nullable Dependents[] onPresence = {};

  // One for each indexed component.
  private final List<Dependents> onValue = new ArrayList<>();

  private record Key(
      IndexKind<?> kind,
      ComponentInfo component,
      Set<ComponentInfo> required,
      Set<ComponentInfo> excluded) {}

  /** The indexes that depend on one component. */
  private static final class Dependents implements IntConsumer {
    final ComponentInfo component;
    private DirtySet[] sets = {};

    Dependents(ComponentInfo component) {
      this.component = component;
    }

    void add(DirtySet set) {
      DirtySet[] longer = Arrays.copyOf(sets, sets.length + 1);
      longer[sets.length] = set;
      sets = longer;
    }

    @Override
    public void accept(int slot) {
      for (DirtySet set : sets) {
        set.add(slot);
      }
    }
  }

  public Indexes(EntityTable entities, Storage storage) {
    this.entities = entities;
    this.storage = storage;
  }

  /** The index that all who ask for the same thing share. The filter must require the component. */
  public <I extends ComponentIndex> I shared(
      IndexKind<I> kind, ComponentInfo component, Filter filter) {
    Key key = new Key(kind, component, new HashSet<>(filter.all()), new HashSet<>(filter.none()));
    return kind.type()
        .cast(shared.computeIfAbsent(key, unused -> separate(kind, component, filter)));
  }

  /** A new index, which nobody else will refresh. */
  public <I extends ComponentIndex> I separate(
      IndexKind<I> kind, ComponentInfo component, Filter filter) {
    I index = kind.maker().apply(new ComponentIndex.Source(component, filter, entities, storage));
    all.add(index);
    Stream.concat(filter.all().stream(), filter.none().stream())
        .map(ComponentInfo::familyOrSelf)
        .distinct()
        .forEach(named -> dependentsOnPresence(named).add(index.dirty));
    dependentsOnValue(component).add(index.dirty);
    return index;
  }

  /** Notes that an entity is gaining, losing or being given a component. */
  public void changing(int slot, ComponentInfo component) {
    Dependents dependents = presenceOf(component);
    if (dependents != null) {
      dependents.accept(slot);
    }
  }

  public void changing(int slot, ComponentList types) {
    if (onPresence.length != 0) {
      for (ComponentInfo component : types.components) {
        changing(slot, component);
      }
    }
  }

  public void changing(IntList locations, ComponentInfo component) {
    Dependents dependents = presenceOf(component);
    for (int i = 0; dependents != null && i < locations.size(); i++) {
      dependents.accept(storage.indexAt(locations.get(i)));
    }
  }

  /** As {@link #changing(int, ComponentInfo)}, for every match. It may run out of memory. */
  public void changingAll(Matcher matcher, ComponentInfo component) {
    Dependents dependents = presenceOf(component);
    if (dependents != null) {
      matcher.forEach(location -> dependents.accept(storage.indexAt(location)));
    }
  }

  public void despawning(int slot, int location) {
    for (int i = 0; i < onValue.size(); i++) {
      if (storage.has(location, onValue.get(i).component)) {
        onValue.get(i).accept(slot);
      }
    }
  }

  /** As {@link #despawning}, for every match. It may run out of memory. */
  public void despawningAll(Matcher matcher) {
    if (!onValue.isEmpty()) {
      matcher.forEach(location -> despawning(storage.indexAt(location), location));
    }
  }

  /** Notes that anything may have changed. */
  public void changingEverything() {
    for (int i = 0; i < all.size(); i++) {
      all.get(i).dirty.addAll();
    }
  }

  /** Empties the indexes until they are next used, except those that a running system may hold. */
  public void trim(boolean inStep) {
    (inStep ? shared.values() : all).forEach(ComponentIndex::reset);
  }

  public long bytes() {
    return all.stream().mapToLong(index -> index.bytes() + index.dirty.bytes()).sum();
  }

  private @Nullable Dependents presenceOf(ComponentInfo component) {
    int id = component.familyOrSelf().id;
    return id < onPresence.length ? onPresence[id] : null;
  }

  private Dependents dependentsOnPresence(ComponentInfo familyOrSelf) {
    Dependents dependents = presenceOf(familyOrSelf);
    if (dependents == null) {
      dependents = new Dependents(familyOrSelf);
      onPresence = Arrays.copyOf(onPresence, Math.max(onPresence.length, familyOrSelf.id + 1));
      onPresence[familyOrSelf.id] = dependents;
    }
    return dependents;
  }

  private Dependents dependentsOnValue(ComponentInfo component) {
    for (Dependents known : onValue) {
      if (known.component == component) {
        return known;
      }
    }
    Dependents dependents = new Dependents(component);
    storage.reportWrites(component, dependents);
    onValue.add(dependents);
    return dependents;
  }
}
