package dev.colonnade.internal.query;

import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.util.IntList;

/**
 * Sorts matches of which some key is not a number.
 *
 * <p>It starts from its last result, in which most matches are still in order. From there, one pass
 * sets aside the matches that are out of place; only those k are sorted, and merged back, in O(n +
 * k log k). All buffers are reused.
 */
final class ComparingSorter implements MatchSorter {
  private final EntityTable entities;

  private final SortKey[] keys;

  // A match is known by its place in the unsorted list.
  private IntList indexes = new IntList();
  private final IntList kept = new IntList();
  private final IntList displaced = new IntList();
  private final IntList scratch = new IntList();

  private final IntList lastOrder = new IntList();

  // The place plus one by entity index; all zeros between sorts.
  private int[] places = {};

  ComparingSorter(SortKey[] keys, EntityTable entities) {
    this.entities = entities;

    this.keys = keys;
  }

  @Override
  public void sort(IntList locations, IntList indexes) {
    this.indexes = indexes;
    int count = locations.size();
    startFromLastOrder();
    try {
      for (SortKey key : keys) {
        key.gather(locations, indexes);
      }
      setAsideDisplaced();
      scratch.resize(count);
      mergeSort(displaced.array(), 0, displaced.size());
      merge(
          kept.array(), 0, kept.size(), displaced.array(), 0, displaced.size(), scratch.array(), 0);
    } finally {
      for (SortKey key : keys) {
        key.forget();
      }
    }
    int[] sorted = scratch.array();
    lastOrder.resize(count);
    for (int i = 0; i < count; i++) {
      lastOrder.array()[i] = indexes.get(sorted[i]);
    }
    System.arraycopy(lastOrder.array(), 0, indexes.array(), 0, count);
  }

  /**
   * Leaves in scratch the matches that were there last time, in their order, and then the
   * newcomers.
   */
  private void startFromLastOrder() {
    if (places.length < entities.slotCount()) {
      places = new int[entities.slotCount() * 5 / 4];
    }
    for (int place = 0; place < indexes.size(); place++) {
      places[indexes.get(place)] = place + 1;
    }
    scratch.clear();
    takeUnlisted(lastOrder);
    if (scratch.size() < indexes.size()) {
      takeUnlisted(indexes);
    }
  }

  private void takeUnlisted(IntList candidates) {
    for (int i = 0; i < candidates.size(); i++) {
      int index = candidates.get(i);
      if (places[index] != 0) {
        scratch.add(places[index] - 1);
        places[index] = 0;
      }
    }
  }

  // Of two neighbours in the wrong order either may be the one out of place, so both are set aside.
  // That is at most twice as many as are really out of place.
  private void setAsideDisplaced() {
    kept.clear();
    displaced.clear();
    for (int i = 0; i < scratch.size(); i++) {
      int place = scratch.get(i);
      if (kept.isEmpty() || precedes(kept.get(kept.size() - 1), place)) {
        kept.add(place);
      } else {
        displaced.add(kept.pop());
        displaced.add(place);
      }
    }
  }

  private void mergeSort(int[] items, int from, int to) {
    if (to - from < 2) {
      return;
    }
    int middle = (from + to) >>> 1;
    mergeSort(items, from, middle);
    mergeSort(items, middle, to);
    if (!precedes(items[middle - 1], items[middle])) {
      System.arraycopy(items, from, scratch.array(), from, middle - from);
      merge(scratch.array(), from, middle, items, middle, to, items, from);
    }
  }

  private void merge(
      int[] left,
      int leftFrom,
      int leftTo,
      int[] right,
      int rightFrom,
      int rightTo,
      int[] out,
      int outFrom) {
    int l = leftFrom;
    int r = rightFrom;
    int next = outFrom;
    while (l < leftTo && r < rightTo) {
      out[next++] = precedes(left[l], right[r]) ? left[l++] : right[r++];
    }
    System.arraycopy(left, l, out, next, leftTo - l);
    System.arraycopy(right, r, out, next + leftTo - l, rightTo - r);
  }

  private boolean precedes(int first, int second) {
    for (SortKey key : keys) {
      int order = key.compare(first, second);
      if (order != 0) {
        return order < 0;
      }
    }
    return indexes.get(first) < indexes.get(second);
  }
}
