package dev.colonnade.internal.index;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * The entity slots that an index must look at again.
 *
 * <p>Adding never allocates, so it cannot fail in the middle of a change. Threads may add at once,
 * since each flag is a byte of its own and they only ever set it. Nothing may add while the set is
 * drained.
 */
final class DirtySet {
  private static final int FAN_OUT_BITS = 4;
  private static final int FAN_OUT = 1 << FAN_OUT_BITS;

  // Level 0 has a flag for each slot, and each level above has one for every FAN_OUT flags below.
  // The top is a single flag. Every length but that one is a multiple of FAN_OUT.
  private boolean[][] levels = levelsFor(0);

  // Every slot from this one on is dirty, whatever its flag says.
  private int allFrom = 0;

  void add(int slot) {
    boolean[][] flags = levels;
    if (slot >= flags[0].length) {
      // The structural change that filled this slot came here first, so racing setters change
      // nothing.
      allFrom = Math.min(allFrom, slot);
      return;
    }
    for (int level = 0, at = slot; level < flags.length && !flags[level][at]; level++) {
      flags[level][at] = true;
      at >>>= FAN_OUT_BITS;
    }
  }

  void addAll() {
    allFrom = 0;
  }

  boolean isEmpty() {
    return allFrom == Integer.MAX_VALUE && !levels[levels.length - 1][0];
  }

  /** Hands over each slot once, in ascending order, and empties the set. */
  void drain(int slotCount, IntConsumer action) {
    drainBelow(levels.length - 1, 0, action);
    int capacity = levels[0].length;
    // A restore may have dropped slots that the index still holds. They lie within the capacity.
    for (int slot = allFrom, end = Math.max(slotCount, capacity); slot < end; slot++) {
      action.accept(slot);
    }
    if (slotCount > capacity) {
      levels = levelsFor(Math.max(slotCount, capacity + capacity / 2));
    }
    allFrom = Integer.MAX_VALUE;
  }

  /** Gives its memory back, for an index that has forgotten everything. */
  void reset() {
    addAll();
    levels = levelsFor(0);
  }

  long bytes() {
    return (long) levels[0].length + levels[0].length / (FAN_OUT - 1);
  }

  private void drainBelow(int level, int at, IntConsumer action) {
    levels[level][at] = false;
    boolean[] below = levels[level - 1];
    for (int next = at << FAN_OUT_BITS, end = next + FAN_OUT; next < end; next++) {
      if (!below[next]) {
        continue;
      }
      if (level > 1) {
        drainBelow(level - 1, next, action);
      } else {
        below[next] = false;
        if (next < allFrom) {
          action.accept(next);
        }
      }
    }
  }

  private static boolean[][] levelsFor(int slots) {
    List<boolean[]> levels = new ArrayList<>();
    int groups = Math.max(slots, 1);
    do {
      groups = (groups + FAN_OUT - 1) / FAN_OUT;
      levels.add(new boolean[groups * FAN_OUT]);
    } while (groups > 1);
    levels.add(new boolean[1]);
    return levels.toArray(new boolean[0][]);
  }
}
