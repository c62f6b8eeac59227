package dev.colonnade.internal.query;

import dev.colonnade.internal.util.IntList;

/**
 * One key of an ordering. It reads the key of every match once, and then compares matches by their
 * place.
 */
interface SortKey {
  void gather(IntList locations);

  int compare(int first, int second);

  /** Lets go of any references that were gathered. */
  default void forget() {}
}
