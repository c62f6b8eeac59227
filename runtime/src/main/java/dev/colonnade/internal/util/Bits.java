package dev.colonnade.internal.util;

/** Works on arrays of words that hold a bit for each number from 0 up. */
public final class Bits {
  private Bits() {}

  public static int wordsFor(int bits) {
    return (bits + Long.SIZE - 1) >>> 6;
  }

  /** The first number from {@code from} on whose bit is set, or else {@code to}. */
  public static int next(long[] words, int from, int to) {
    for (int at = from; at < to && at >>> 6 < words.length; at = (at | 63) + 1) {
      long rest = words[at >>> 6] >>> at;
      if (rest != 0) {
        return Math.min(at + Long.numberOfTrailingZeros(rest), to);
      }
    }
    return to;
  }

  /** Spreads each bit of a key over all the bits of its hash. */
  public static long scramble(long key) {
    long once = (key ^ key >>> 32) * 0x9E37_79B9_7F4A_7C15L;
    long twice = (once ^ once >>> 29) * 0xBF58_476D_1CE4_E5B9L;
    return twice ^ twice >>> 32;
  }
}
