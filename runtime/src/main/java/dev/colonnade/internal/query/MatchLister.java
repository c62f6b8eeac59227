package dev.colonnade.internal.query;

import dev.colonnade.internal.change.ChangeTerm;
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
  private final ChangeTerm[] changes;
  private final ComponentInfo[] parentNeeds;
  private final boolean takesFromParent;
  private final boolean needsParent;
  private final boolean sortsByValue;
  private final List<SortKey> keys;
  private @Nullable MatchSorter sorter;

  // Of the entities that were last arranged, in their order.
  private final IntList indexes = new IntList();
  private final IntList parents = new IntList();

  MatchLister(QueryTerms terms, EntityTable entities, Storage storage, Hierarchy hierarchy) {
    this.entities = entities;
    this.storage = storage;
    this.hierarchy = hierarchy;
    matcher = storage.matcher(terms.filter());
    changes = terms.changes.toArray(new ChangeTerm[0]);
    parentNeeds = terms.parentNeeds.toArray(new ComponentInfo[0]);
    takesFromParent = terms.takesFromParent;
    needsParent = terms.needsParent;
    sortsByValue = !terms.sortKeys.isEmpty();
    keys = new ArrayList<>(terms.sortKeys);
    if (terms.parentsFirst) {
      keys.add(0, NumberKey.ofDepth(hierarchy));
    }
    sorter = newSorter();
  }

  boolean isSorted() {
    return sorter != null;
  }

  /** Whether its list stays the same for as long as the world's structure does. */
  boolean followsFromStructure() {
    return changes.length == 0 && !sortsByValue;
  }

  /**
   * Replaces the list with the entities that pass the filter and have changed, in storage order.
   */
  void select(long since, IntList locations) {
    locations.clear();
    if (changes.length == 0) {
      matcher.collect(locations);
    } else {
      matcher.collectChanged(changes[0], since, locations);
    }
    if (changes.length > 1) {
      locations.retain(0, location -> passesOtherChanges(location, since));
    }
  }

  /** Drops the selected entities whose parent lacks what is needed, and sorts the rest. */
  void arrange(IntList locations) {
    if (sorter == null && !takesFromParent) {
      return;
    }
    storage.readIndexes(locations, indexes);
    if (sortsByValue && needsParent) {
      // A key may run the user's code, which must see only the matches.
      findParents(locations);
    }
    if (sorter != null) {
      sorter.sort(locations, indexes);
      entities.readLocations(indexes, locations);
    }
    if (takesFromParent) {
      findParents(locations);
    }
  }

  /** The location of each arranged entity's parent, or -1; empty if parents are not asked for. */
  int[] parents() {
    return takesFromParent ? parents.array() : NO_PARENTS;
  }

  /** Gives its buffers back. */
  void trim() {
    keys.forEach(SortKey::trim);
    sorter = newSorter();
    indexes.release();
    parents.release();
  }

  private @Nullable MatchSorter newSorter() {
    if (keys.isEmpty()) {
      return null;
    }
    return sortsByValue ? MatchSorter.of(keys, entities) : new DepthSorter(hierarchy, entities);
  }

  private void findParents(IntList locations) {
    int count = locations.size();
    parents.resize(count);
    int[] own = locations.array();
    int[] ownIndexes = indexes.array();
    int[] found = parents.array();
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int parent = hierarchy.parentOf(ownIndexes[i]);
      int location = parent == Hierarchy.NONE ? -1 : entities.locationAt(parent);
      if (qualifies(location)) {
        own[kept] = own[i];
        ownIndexes[kept] = ownIndexes[i];
        found[kept++] = location;
      }
    }
    locations.resize(kept);
    indexes.resize(kept);
  }

  private boolean qualifies(int parent) {
    if (parent < 0) {
      return !needsParent;
    }
    for (ComponentInfo component : parentNeeds) {
      if (!storage.has(parent, component)) {
        return false;
      }
    }
    return true;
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
}
