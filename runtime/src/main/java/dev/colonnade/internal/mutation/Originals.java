package dev.colonnade.internal.mutation;

import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.util.IntList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The entities that one call copies: those that it names and their descendants, once each. They are
 * numbered tree by tree and depth first, so a parent comes before its children.
 */
final class Originals {
  /** The position of an entity that is not copied. */
  static final int ABSENT = -1;

  private final EntityTable entities;
  private final Hierarchy hierarchy;
  private final IntList indexes = new IntList();
  private final Map<Integer, Integer> positionsByIndex = new HashMap<>();

  /** The named entities are alive. */
  Originals(EntityTable entities, Hierarchy hierarchy, long... named) {
    this.entities = entities;
    this.hierarchy = hierarchy;
    Set<Integer> descendants = named.length > 1 ? descendantsOf(named) : Set.of();
    for (long id : named) {
      int root = (int) id;
      if (!descendants.contains(root) && !positionsByIndex.containsKey(root)) {
        for (int at = root; at != Hierarchy.NONE; at = hierarchy.nextBelow(root, at)) {
          positionsByIndex.put(at, indexes.size());
          indexes.add(at);
        }
      }
    }
  }

  int count() {
    return indexes.size();
  }

  long idAt(int position) {
    return entities.idAt(indexes.get(position));
  }

  int locationAt(int position) {
    return entities.locationAt(indexes.get(position));
  }

  /** The position of an entity's parent, which is {@link #ABSENT} for the root of a tree. */
  int parentAt(int position) {
    return positionsByIndex.getOrDefault(hierarchy.parentOf(indexes.get(position)), ABSENT);
  }

  /** The position of any id, which may be dead. */
  int positionOf(long id) {
    return entities.locate(id) < 0 ? ABSENT : positionsByIndex.getOrDefault((int) id, ABSENT);
  }

  // No subtree is entered twice, so naming every link of a long chain takes linear time.
  private Set<Integer> descendantsOf(long[] named) {
    Set<Integer> found = new HashSet<>();
    IntList parents = new IntList();
    for (long id : named) {
      parents.add((int) id);
    }
    while (parents.size() != 0) {
      int child = hierarchy.firstChildOf(parents.pop());
      for (; child != Hierarchy.NONE && found.add(child); child = hierarchy.nextSiblingOf(child)) {
        parents.add(child);
      }
    }
    return found;
  }
}
