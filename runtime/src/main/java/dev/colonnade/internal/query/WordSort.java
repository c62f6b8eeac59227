package dev.colonnade.internal.query;

import dev.colonnade.internal.util.IntList;
import java.util.Arrays;

/**
 * Sorts words that are not negative, in linear time and in buffers that it reuses.
 *
 * <p>The highest bits nearly always decide, so a radix sort goes through those alone and an
 * insertion sort finishes. If that takes too many moves, the radix sort goes through all the bits.
 */
final class WordSort {
  private static final int MAX_DIGIT_BITS = 12;

  /** With this many more bits than it takes to count the words, few words share them all. */
  private static final int EXTRA_BITS = 8;

  private static final int FEW_WORDS = 32;

  private long[] words = {};
  private long[] spare = {};
  private int[] starts = {};

  /** Returns a word for each number, to which the caller adds higher bits. */
  long[] start(IntList lowBits) {
    if (words.length < lowBits.size()) {
      words = new long[lowBits.array().length];
      spare = new long[words.length];
    }
    long[] all = words;
    int[] numbers = lowBits.array();
    for (int i = 0, count = lowBits.size(); i < count; i++) {
      all[i] = numbers[i];
    }
    return all;
  }

  /** Sorts the words, which have no more than this many bits, and returns the array they are in. */
  long[] sort(int count, int bits) {
    if (count <= FEW_WORDS) {
      insertionSort(count, Long.MAX_VALUE);
      return words;
    }
    int skipped = Math.max(0, bits - countBits(count) - EXTRA_BITS);
    radixSort(count, skipped, bits);
    if (skipped != 0 && !insertionSort(count, 4L * count)) {
      radixSort(count, 0, bits);
    }
    return words;
  }

  private void radixSort(int count, int fromBit, int toBit) {
    int widest = Math.min(MAX_DIGIT_BITS, countBits(count));
    for (int bit = fromBit, passes = (toBit - fromBit + widest - 1) / widest;
        passes > 0;
        passes--) {
      int digitBits = (toBit - bit) / passes;
      distribute(count, bit, digitBits);
      bit += digitBits;
    }
  }

  /** Sorts by one digit, and keeps the order of the words that share it. */
  private void distribute(int count, int shift, int digitBits) {
    int digits = 1 << digitBits;
    if (starts.length < digits) {
      starts = new int[digits];
    }
    int[] next = starts;
    long[] from = words;
    long[] to = spare;
    Arrays.fill(next, 0, digits, 0);
    for (int i = 0; i < count; i++) {
      next[(int) (from[i] >>> shift) & (digits - 1)]++;
    }
    for (int digit = 0, total = 0; digit < digits; digit++) {
      int withDigit = next[digit];
      next[digit] = total;
      total += withDigit;
    }
    for (int i = 0; i < count; i++) {
      long word = from[i];
      to[next[(int) (word >>> shift) & (digits - 1)]++] = word;
    }
    words = to;
    spare = from;
  }

  /** Returns false, with the words in some order, once it has made more than so many moves. */
  private boolean insertionSort(int count, long maxMoves) {
    long[] all = words;
    long moves = 0;
    for (int i = 1; i < count; i++) {
      long word = all[i];
      if (all[i - 1] > word) {
        int at = i;
        for (; at > 0 && all[at - 1] > word; at--) {
          all[at] = all[at - 1];
        }
        all[at] = word;
        moves += i - at;
        if (moves > maxMoves) {
          return false;
        }
      }
    }
    return true;
  }

  private static int countBits(int count) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(count);
  }
}
