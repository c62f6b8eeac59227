package dev.colonnade.internal.query;

import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.util.IntList;

/**
 * Sorts matches whose keys are all numbers, in linear time and without comparing keys.
 *
 * <p>Each match becomes one word: its keys in the high bits, and its index, which breaks ties, in
 * the low ones. Keys that do not fit take further rounds, from the last key to the first, in which
 * the rank from the round before breaks ties.
 */
final class NumberSorter implements MatchSorter {
  private static final int WORD_BITS = Long.SIZE - 1;

  private final NumberKey[] keys;
  private final EntityTable entities;
  private final WordSort words = new WordSort();

  // For further rounds: each match's rank, by its place, and the place that has each rank or index.
  private final IntList ranks = new IntList();
  private final IntList places = new IntList();

  NumberSorter(NumberKey[] keys, EntityTable entities) {
    this.keys = keys;
    this.entities = entities;
  }

  @Override
  public void sort(IntList locations, IntList indexes) {
    int count = indexes.size();
    int keyBits = 0;
    for (NumberKey key : keys) {
      key.gather(locations, indexes);
      keyBits += key.width();
    }
    int tieBits = Integer.SIZE - Integer.numberOfLeadingZeros(entities.slotCount());
    int tieMask = (int) ((1L << tieBits) - 1);
    int bitsPerRound = WORD_BITS - tieBits;
    long[] sorted = round(indexes, tieBits, 0, Math.min(keyBits, bitsPerRound));
    int[] result = indexes.array();
    if (keyBits <= bitsPerRound) {
      for (int i = 0; i < count; i++) {
        result[i] = (int) sorted[i] & tieMask;
      }
      return;
    }
    rank(sorted, indexes, tieMask);
    for (int done = bitsPerRound; done < keyBits; done += bitsPerRound) {
      rank(round(ranks, tieBits, done, Math.min(keyBits, done + bitsPerRound)), ranks, tieMask);
    }
    for (int place = 0; place < count; place++) {
      places.array()[ranks.get(place)] = result[place];
    }
    System.arraycopy(places.array(), 0, result, 0, count);
  }

  /**
   * Sorts by the bits {@code [from, to)} of all keys laid end to end, of which the last is lowest.
   */
  private long[] round(IntList ties, int tieBits, int from, int to) {
    int count = ties.size();
    long[] packed = words.start(ties);
    int keyStart = 0;
    for (int i = keys.length - 1; i >= 0; i--) {
      int start = Math.max(from, keyStart);
      int end = Math.min(to, keyStart + keys[i].width());
      if (start < end) {
        keys[i].pack(packed, count, start - keyStart, end - start, tieBits + start - from);
      }
      keyStart += keys[i].width();
    }
    return words.sort(count, tieBits + to - from);
  }

  private void rank(long[] sorted, IntList ties, int tieMask) {
    int count = ties.size();
    places.resize(entities.slotCount());
    for (int place = 0; place < count; place++) {
      places.array()[ties.get(place)] = place;
    }
    ranks.resize(count);
    for (int rank = 0; rank < count; rank++) {
      ranks.array()[places.get((int) sorted[rank] & tieMask)] = rank;
    }
  }
}
