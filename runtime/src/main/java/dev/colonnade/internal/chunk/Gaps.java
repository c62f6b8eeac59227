package dev.colonnade.internal.chunk;

import java.util.Arrays;

/**
 * The vacated positions among an archetype's rows: a bit per position, and a bit per word of those,
 * so that finding the lowest skips 4,096 positions at a time.
 */
final class Gaps {
  private static final long[] NONE = {};

  private long[] words = NONE;
  private long[] nonEmptyWords = NONE;
  private int count;

  // No word below this has a gap.
  private int lowestWord;

  int count() {
    return count;
  }

  boolean contains(int position) {
    int word = position >>> 6;
    return word < words.length && (words[word] & 1L << position) != 0;
  }

  /**
   * Adds a gap beside another in its word, which is quick. Returns false, and does nothing, if
   * there is none.
   */
  boolean addBesideAnother(int position) {
    long[] bits = words;
    int word = position >>> 6;
    if (word >= bits.length || bits[word] == 0) {
      return false;
    }
    bits[word] |= 1L << position;
    count++;
    return true;
  }

  void add(int position) {
    int word = position >>> 6;
    if (word >= words.length) {
      resize(word * 2 + 1);
    }
    words[word] |= 1L << position;
    nonEmptyWords[word >>> 6] |= 1L << word;
    lowestWord = count++ == 0 ? word : Math.min(lowestWord, word);
  }

  /** Removes a position that is a gap. */
  void remove(int position) {
    int word = position >>> 6;
    if ((words[word] &= ~(1L << position)) == 0) {
      nonEmptyWords[word >>> 6] &= ~(1L << word);
    }
    count--;
  }

  /** Removes and returns the lowest gap. There must be one. */
  int takeLowest() {
    if (words[lowestWord] == 0) {
      int group = lowestWord >>> 6;
      while (nonEmptyWords[group] == 0) {
        group++;
      }
      lowestWord = group << 6 | Long.numberOfTrailingZeros(nonEmptyWords[group]);
    }
    int position = lowestWord << 6 | Long.numberOfTrailingZeros(words[lowestWord]);
    remove(position);
    return position;
  }

  void clear() {
    if (count != 0) {
      Arrays.fill(words, 0);
      Arrays.fill(nonEmptyWords, 0);
      count = 0;
    }
  }

  /** Gives back the memory of a set that is empty. */
  void trim() {
    words = NONE;
    nonEmptyWords = NONE;
  }

  void copyFrom(Gaps other) {
    clear();
    if (other.count != 0) {
      if (words.length < other.words.length) {
        resize(other.words.length);
      }
      System.arraycopy(other.words, 0, words, 0, other.words.length);
      System.arraycopy(other.nonEmptyWords, 0, nonEmptyWords, 0, other.nonEmptyWords.length);
      count = other.count;
      lowestWord = other.lowestWord;
    }
  }

  private void resize(int length) {
    words = Arrays.copyOf(words, length);
    nonEmptyWords = Arrays.copyOf(nonEmptyWords, (length >>> 6) + 1);
  }
}
