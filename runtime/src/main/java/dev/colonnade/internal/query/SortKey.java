package dev.colonnade.internal.query;

import dev.colonnade.internal.util.IntList;

/**
 * One key of a sort. It reads the key of every match once, and then knows a match by its
 * <i>place</i>, which is its position in the unsorted list.
 */
interface SortKey {
  /** Takes the locations of the matches, and the index of each. */
  void gather(IntList locations, IntList indexes);

  int compare(int first, int second);

  /** Lets go of any references that were gathered. */
  default void forget() {}

  /** Gives its buffers back. */
  void trim();
}
