package dev.colonnade.benchmarks.game;

/**
 * Numbers the 28 component types that an entity may have beside position and velocity. A shape is a
 * set of them, as bits.
 */
public final class Traits {
  public static final int HEALTH = 0;
  public static final int BURNING = 1;
  public static final int MASS = 2;
  public static final int COOLDOWN = 3;

  /** From here on, traits are fillers: one int each, which no system reads. */
  public static final int FIRST_FILLER = 4;

  public static final int COUNT = 28;

  private Traits() {}

  /** Whether a shape includes a trait. */
  public static boolean has(int shape, int trait) {
    return (shape & 1 << trait) != 0;
  }
}
