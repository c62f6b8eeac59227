package dev.colonnade.internal.query;

import dev.colonnade.internal.util.IntList;

/**
 * One key of a sort. It reads the key of every match once, and then knows matches by their place.
 */
interface SortKey {
  /** Takes the locations of the matches, and the index of each. */
  void gather(IntList locations, IntList indexes);

  int compare(int first, int second);

  /** Lets go of any references that were gathered. */
  default void forget() {}
}
