package dev.colonnade.samples.shooter;

/** The SplitMix generator. It gives the numbers of {@code SplittableRandom}, which TeaVM lacks. */
final class SplitMix {
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  private long state;

  SplitMix(long seed) {
    state = seed;
  }

  long nextLong() {
    long bits = scramble(scramble(advance(), 30, 0xBF58476D1CE4E5B9L), 27, 0x94D049BB133111EBL);
    return bits ^ bits >>> 31;
  }

  double nextDouble() {
    return (nextLong() >>> 11) * 0x1p-53;
  }

  boolean nextBoolean() {
    return nextInt() < 0;
  }

  /** A number from 0 up to a positive bound. */
  int nextInt(int bound) {
    if (Integer.bitCount(bound) == 1) {
      return nextInt() & (bound - 1);
    }
    // Draws above the last whole multiple of the bound would favour small numbers.
    long limit = (1L << 31) / bound * bound;
    int draw;
    do {
      draw = nextInt() >>> 1;
    } while (draw >= limit);
    return draw % bound;
  }

  private int nextInt() {
    long bits = scramble(scramble(advance(), 33, 0x62A9D9ED799705F5L), 28, 0xCB24D0A5C88C35B3L);
    return (int) (bits >>> 32);
  }

  private long advance() {
    state += GOLDEN_GAMMA;
    return state;
  }

  private static long scramble(long bits, int shift, long factor) {
    return (bits ^ bits >>> shift) * factor;
  }
}
