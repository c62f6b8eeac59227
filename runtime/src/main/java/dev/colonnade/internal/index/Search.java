package dev.colonnade.internal.index;

import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.IntList;
import java.util.Arrays;

/**
 * What one thread needs to search, kept so that searching makes no garbage. The hits are a stack,
 * since what is done for each hit may search again.
 */
final class Search {
  private static final int FEW = 24;

  final Region region = new Region();
  final IntList hits = new IntList();

  // A bit for each slot, all clear between two sorts.
  private long[] seen = {};

  /** Pushes the slots of the points in the region, each once and in ascending order. */
  void run(Points points) {
    int from = hits.size();
    if (region.isUndefined()) {
      return;
    }
    points.search(region, hits);
    int count = hits.size() - from;
    int words = Bits.wordsFor(points.slotLimit());
    if (count <= FEW) {
      insertionSort(from);
    } else if (count < words / Long.BYTES) {
      Arrays.sort(hits.array(), from, hits.size());
    } else {
      sortByBits(from, words);
    }
    dropRepeats(from);
  }

  private void insertionSort(int from) {
    int[] slots = hits.array();
    for (int i = from + 1; i < hits.size(); i++) {
      int slot = slots[i];
      int at = i;
      for (; at > from && slots[at - 1] > slot; at--) {
        slots[at] = slots[at - 1];
      }
      slots[at] = slot;
    }
  }

  private void sortByBits(int from, int words) {
    if (seen.length < words) {
      seen = new long[words];
    }
    int[] slots = hits.array();
    for (int i = from; i < hits.size(); i++) {
      seen[slots[i] >>> 6] |= 1L << slots[i];
    }
    int end = from;
    for (int word = 0; word < words; word++) {
      for (long bits = seen[word]; bits != 0; bits &= bits - 1) {
        slots[end++] = word << 6 | Long.numberOfTrailingZeros(bits);
      }
      seen[word] = 0;
    }
    hits.resize(end);
  }

  private void dropRepeats(int from) {
    int[] slots = hits.array();
    int kept = from;
    for (int i = from, last = -1; i < hits.size(); i++) {
      int slot = slots[i];
      slots[kept] = slot;
      kept += slot == last ? 0 : 1;
      last = slot;
    }
    hits.resize(kept);
  }
}
