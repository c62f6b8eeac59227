package dev.colonnade.internal.query;

import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;

/**
 * The number of an entity's ancestors. Depths are remembered during one sort, so a deep chain costs
 * linear time.
 */
final class Depths implements SortKey.Source {
  private final EntityTable entities;
  private final Storage storage;
  private final Hierarchy hierarchy;
  private final IntList depths = new IntList();
  private final IntList path = new IntList();

  // The depth plus one by entity index, or 0 if unknown; nonzero only for the indexes in known.
  private int[] memo = {};
  private final IntList known = new IntList();

  Depths(EntityTable entities, Storage storage, Hierarchy hierarchy) {
    this.entities = entities;
    this.storage = storage;
    this.hierarchy = hierarchy;
  }

  @Override
  public Object read(IntList locations) {
    if (memo.length < entities.slotCount()) {
      memo = new int[entities.slotCount() * 5 / 4];
    }
    depths.clear();
    for (int i = 0; i < locations.size(); i++) {
      depths.add(depthAt(locations.get(i)));
    }
    while (!known.isEmpty()) {
      memo[known.pop()] = 0;
    }
    return depths.array();
  }

  private int depthAt(int location) {
    int at = storage.indexAt(location);
    while (at != Hierarchy.NONE && memo[at] == 0) {
      path.add(at);
      at = hierarchy.parentOf(at);
    }
    int depth = at == Hierarchy.NONE ? 0 : memo[at];
    while (!path.isEmpty()) {
      int index = path.pop();
      memo[index] = ++depth;
      known.add(index);
    }
    return depth;
  }
}
