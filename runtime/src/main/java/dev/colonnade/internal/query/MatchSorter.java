package dev.colonnade.internal.query;

import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.util.IntList;
import java.util.List;

/**
 * Sorts matches by keys, and then by entity index. That order is total, so the result does not
 * depend on how it is reached.
 */
interface MatchSorter {
  /** Puts the indexes of the matches in order. It leaves their locations as they are. */
  void sort(IntList locations, IntList indexes);

  static MatchSorter of(List<SortKey> keys, EntityTable entities) {
    return keys.stream().allMatch(NumberKey.class::isInstance)
        ? new NumberSorter(keys.toArray(new NumberKey[0]), entities)
        : new ComparingSorter(keys.toArray(new SortKey[0]), entities);
  }
}
