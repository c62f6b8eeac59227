package dev.colonnade.internal.util;

import java.util.Arrays;

/**
 * A set of indexes that gives up its lowest first: a bit per index, and a bit per word of those, so
 * that finding the lowest skips 4,096 indexes at a time. Room is made ahead, so adding cannot fail.
 */
public final class IndexSet {
  private static final long[] NONE = {};

  private long[] words = NONE;
  private long[] nonEmptyWords = NONE;
  private int count;

  // No word below this has a member.
  private int lowestWord;

  public int count() {
    return count;
  }

  public boolean contains(int index) {
    int word = index >>> 6;
    return word < words.length && (words[word] & 1L << index) != 0;
  }

  /** The lowest member from {@code from} on that is below {@code limit}, or else the limit. */
  public int nextAtOrAfter(int from, int limit) {
    return count == 0 ? limit : Bits.next(words, from, limit);
  }

  /** Makes room for every index below a limit. */
  public void makeRoom(int limit) {
    if (Bits.wordsFor(limit) > words.length) {
      resize(Math.max(Bits.wordsFor(limit), words.length + words.length / 8));
    }
  }

  /** Adds an index that is not a member, and for which there is room. */
  public void add(int index) {
    int word = index >>> 6;
    words[word] |= 1L << index;
    nonEmptyWords[word >>> 6] |= 1L << word;
    lowestWord = count++ == 0 ? word : Math.min(lowestWord, word);
  }

  /** Removes a member. */
  public void remove(int index) {
    int word = index >>> 6;
    if ((words[word] &= ~(1L << index)) == 0) {
      nonEmptyWords[word >>> 6] &= ~(1L << word);
    }
    count--;
  }

  /** The lowest member. There must be one. */
  public int lowest() {
    int word = words[lowestWord] != 0 ? lowestWord : findLowestWord();
    return word << 6 | Long.numberOfTrailingZeros(words[word]);
  }

  /** Removes and returns the lowest member. There must be one. */
  public int takeLowest() {
    int index = lowest();
    remove(index);
    return index;
  }

  /** The members, lowest first. */
  public int[] toArray() {
    int[] members = new int[count];
    for (int i = 0, from = 0; i < count; from = members[i++] + 1) {
      members[i] = Bits.next(words, from, Integer.MAX_VALUE);
    }
    return members;
  }

  public void clear() {
    if (count != 0) {
      Arrays.fill(words, 0);
      Arrays.fill(nonEmptyWords, 0);
      count = 0;
    }
  }

  /** Keeps room only for the indexes below a limit, which all members are. */
  public void trim(int limit) {
    if (Bits.wordsFor(limit) < words.length) {
      resize(Bits.wordsFor(limit));
    }
  }

  public long bytes() {
    return Bytes.ofArray(words.length, Long.BYTES)
        + Bytes.ofArray(nonEmptyWords.length, Long.BYTES);
  }

  /** Takes the members of another set. It allocates only if it lacks room for one of them. */
  public void copyFrom(IndexSet other) {
    clear();
    if (other.count != 0) {
      int length = other.words.length;
      while (other.words[length - 1] == 0) {
        length--;
      }
      makeRoom(length * Long.SIZE);
      System.arraycopy(other.words, 0, words, 0, length);
      System.arraycopy(other.nonEmptyWords, 0, nonEmptyWords, 0, Bits.wordsFor(length));
      count = other.count;
      lowestWord = other.lowestWord;
    }
  }

  private int findLowestWord() {
    int group = lowestWord >>> 6;
    while (nonEmptyWords[group] == 0) {
      group++;
    }
    lowestWord = group << 6 | Long.numberOfTrailingZeros(nonEmptyWords[group]);
    return lowestWord;
  }

  private void resize(int length) {
    long[] groups = Arrays.copyOf(nonEmptyWords, (length >>> 6) + 1);
    words = Arrays.copyOf(words, length);
    nonEmptyWords = groups;
  }
}
