package dev.colonnade.internal.query;

import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.util.IntList;

/**
 * The number of an entity's ancestors. Depths are remembered during one sort, so a deep chain costs
 * linear time.
 */
final class DepthKey implements SortKey {
  private final QueryContext context;
  private final NumberKey depths = new NumberKey(this::depthAt, false);
  private final IntList path = new IntList();

  // The depth plus one by entity index, or 0 if unknown; nonzero only for the indexes in known.
  private int[] memo = {};
  private final IntList known = new IntList();

  DepthKey(QueryContext context) {
    this.context = context;
  }

  @Override
  public void gather(IntList locations) {
    if (memo.length < context.entities().slotCount()) {
      memo = new int[context.entities().slotCount() * 5 / 4];
    }
    depths.gather(locations);
    while (!known.isEmpty()) {
      memo[known.pop()] = 0;
    }
  }

  @Override
  public int compare(int first, int second) {
    return depths.compare(first, second);
  }

  private long depthAt(int location) {
    int at = context.storage().indexAt(location);
    while (at != Hierarchy.NONE && memo[at] == 0) {
      path.add(at);
      at = context.hierarchy().parentOf(at);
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
