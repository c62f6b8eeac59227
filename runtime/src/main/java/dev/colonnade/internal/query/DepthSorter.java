package dev.colonnade.internal.query;

import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.util.IntList;
import java.util.Arrays;

/**
 * Sorts matches by their depth in the hierarchy alone. Going through the indexes in order breaks
 * ties for free, which leaves one counting sort.
 */
final class DepthSorter implements MatchSorter {
  /** With more indexes than this for each match, going through them all would not pay. */
  private static final int MAX_INDEXES_PER_MATCH = 8;

  private final Hierarchy hierarchy;
  private final EntityTable entities;
  private final MatchSorter forFewMatches;

  // The level of each match, which is its depth plus one, by index; and where in the result the
  // matches of each level go. Both hold only zeros between sorts.
  private int[] levels = {};
  private int[] starts = {};

  DepthSorter(Hierarchy hierarchy, EntityTable entities) {
    this.hierarchy = hierarchy;
    this.entities = entities;
    forFewMatches = new NumberSorter(new NumberKey[] {NumberKey.ofDepth(hierarchy)}, entities);
  }

  @Override
  public void sort(IntList locations, IntList indexes) {
    int limit = entities.slotCount();
    if (limit / MAX_INDEXES_PER_MATCH > indexes.size()) {
      forFewMatches.sort(locations, indexes);
      return;
    }
    if (levels.length < limit) {
      // The length of levels is the capacity, so it grows last.
      starts = new int[limit + limit / 4 + 1];
      levels = new int[starts.length - 1];
    }
    int deepest = count(indexes);
    for (int level = 1, total = 0; level <= deepest; level++) {
      int atLevel = starts[level];
      starts[level] = total;
      total += atLevel;
    }
    place(indexes.array(), limit);
    Arrays.fill(starts, 0, Math.min(deepest + 1, starts.length), 0);
  }

  /** Notes each match's level, counts the matches of each level, and returns the deepest. */
  private int count(IntList indexes) {
    int[] depths = hierarchy.depths();
    int[] matches = indexes.array();
    int deepest = 0;
    for (int i = 0, count = indexes.size(); i < count; i++) {
      int index = matches[i];
      int level = (index < depths.length ? depths[index] : 0) + 1;
      levels[index] = level;
      starts[level]++;
      deepest = Math.max(deepest, level);
    }
    return deepest;
  }

  private void place(int[] sorted, int limit) {
    int[] byIndex = levels;
    int[] next = starts;
    for (int index = 0; index < limit; index++) {
      int level = byIndex[index];
      if (level != 0) {
        sorted[next[level]++] = index;
      }
    }
    Arrays.fill(byIndex, 0, limit, 0);
  }
}
