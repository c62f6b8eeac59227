package dev.colonnade.internal.query;

import dev.colonnade.internal.change.ChangeTerm;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lists the matches of terms that a filter alone cannot decide: changes, parents and order. */
final class MatchLister {
  private static final int[] NO_PARENTS = {};

  final Matcher matcher;
  private final EntityTable entities;
  private final Storage storage;
  private final Hierarchy hierarchy;
  private final boolean takesFromParent;
  private final ChangeTerm[] changes;
  private final ComponentInfo[] parentNeeds;
  private final @Nullable MatchSorter sorter;

  MatchLister(QueryTerms terms, EntityTable entities, Storage storage, Hierarchy hierarchy) {
    this.entities = entities;
    this.storage = storage;
    this.hierarchy = hierarchy;
    matcher = storage.matcher(terms.filter());
    takesFromParent = terms.takesFromParent;
    changes = terms.changes.toArray(ChangeTerm[]::new);
    parentNeeds = terms.parentNeeds.toArray(ComponentInfo[]::new);
    List<SortKey> keys = new ArrayList<>(terms.sortKeys);
    if (terms.parentsFirst) {
      keys.add(
          0,
          new SortKey(
              new Depths(entities, storage, hierarchy),
              Columns::orderedBits,
              value -> value,
              false));
    }
    sorter = keys.isEmpty() ? null : new MatchSorter(entities, storage, keys);
  }

  boolean isSorted() {
    return sorter != null;
  }

  /** Replaces the list with the matches, in storage order. */
  void select(long since, IntList locations) {
    locations.clear();
    if (changes.length == 0) {
      matcher.collect(locations);
    } else {
      matcher.collectChanged(changes[0], since, locations);
    }
    if (changes.length > 1 || parentNeeds.length > 0) {
      int count = 0;
      for (int i = 0; i < locations.size(); i++) {
        int location = locations.get(i);
        if (passesOtherChanges(location, since) && parentQualifies(location)) {
          locations.array()[count++] = location;
        }
      }
      locations.resize(count);
    }
  }

  void sort(IntList locations) {
    if (sorter != null) {
      sorter.sort(locations);
    }
  }

  /** The location of each entity's parent, or -1; empty if the terms take nothing from parents. */
  int[] parentsOf(IntList locations, IntList parents) {
    if (!takesFromParent) {
      return NO_PARENTS;
    }
    parents.resize(locations.size());
    for (int i = 0; i < locations.size(); i++) {
      parents.array()[i] = parentAt(locations.get(i));
    }
    return parents.array();
  }

  private int parentAt(int location) {
    int parent = hierarchy.parentOf(storage.indexAt(location));
    return parent == Hierarchy.NONE ? -1 : entities.locationAt(parent);
  }

  private boolean passesOtherChanges(int location, long since) {

    for (int i = 1; i < changes.length; i++) {
      ComponentInfo present =
          Objects.requireNonNull(storage.present(location, changes[i].component()));
      if (storage.stampAt(location, present, changes[i].added()) <= since) {
        return false;
      }
    }
    return true;
  }

  private boolean parentQualifies(int location) {
    for (ComponentInfo component : parentNeeds) {
      int parent = parentAt(location);
      if (parent < 0 || storage.present(parent, component) == null) {
        return false;
      }
    }
    return true;
  }
}
