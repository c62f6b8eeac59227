package dev.colonnade.internal.query;

import dev.colonnade.internal.util.IntList;
import java.util.function.IntToLongFunction;

/** A key that fits a {@code long}. */
class NumberKey implements SortKey {
  private final IntToLongFunction keyAt;
  private final long flip;
  private long[] keys = {};

  NumberKey(IntToLongFunction keyAt, boolean descending) {
    this.keyAt = keyAt;
    // Inverting the bits reverses the order and, unlike negating, cannot overflow.
    this.flip = descending ? -1 : 0;
  }

  @Override
  public void gather(IntList locations) {
    if (keys.length < locations.size()) {
      keys = new long[locations.array().length];
    }
    for (int i = 0; i < locations.size(); i++) {
      keys[i] = keyAt.applyAsLong(locations.get(i)) ^ flip;
    }
  }

  @Override
  public final int compare(int first, int second) {
    return Long.compare(keys[first], keys[second]);
  }
}
