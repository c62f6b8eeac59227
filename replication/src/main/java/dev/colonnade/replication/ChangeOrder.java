package dev.colonnade.replication;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Entity indexes in the order of their last change. It finds those that changed since any time at a
 * cost that follows their number, in memory that does not grow with time.
 */
final class ChangeOrder {
  private static final int NONE = -1;

  // A doubly linked list. An index whose time is 0 is not in it.
  private long[] times = {};
  private int[] older = {};
  private int[] newer = {};
  private int newest = NONE;

  /** Notes a change to some indexes, at a time after all earlier ones. */
  void add(BitSet indexes, long time) {
    if (indexes.length() > times.length) {
      int capacity = Math.max(indexes.length(), 2 * times.length);
      older = Arrays.copyOf(older, capacity);
      newer = Arrays.copyOf(newer, capacity);
      times = Arrays.copyOf(times, capacity);
    }
    for (int index = indexes.nextSetBit(0); index >= 0; index = indexes.nextSetBit(index + 1)) {
      if (index != newest) {
        moveToFront(index);
      }
      times[index] = time;
    }
  }

  /** The indexes that changed after a time. */
  BitSet since(long time) {
    BitSet indexes = new BitSet(times.length);
    for (int index = newest; index != NONE && times[index] > time; index = older[index]) {
      indexes.set(index);
    }
    return indexes;
  }

  private void moveToFront(int index) {
    if (times[index] != 0) {
      older[newer[index]] = older[index];
      if (older[index] != NONE) {
        newer[older[index]] = newer[index];
      }
    }
    older[index] = newest;
    if (newest != NONE) {
      newer[newest] = index;
    }
    newest = index;
  }
}
