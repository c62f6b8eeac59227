package dev.colonnade.samples.colony;

import dev.colonnade.annotations.Component;

/**
 * A random generator. Unlike {@code java.util.Random} it is a plain class, so it is saved, rewound
 * and copied with its settler.
 */
@Component
final class Dice {
  // Knuth's constants for a linear congruential generator of 64 bits.
  private static final long MULTIPLIER = 6364136223846793005L;
  private static final long INCREMENT = 1442695040888963407L;

  long state;

  static Dice seeded(long seed) {
    Dice dice = new Dice();
    dice.state = seed;
    return dice;
  }

  /** A number from 0 to {@code sides - 1}. */
  int roll(int sides) {
    state = state * MULTIPLIER + INCREMENT;
    // The low bits of such a generator repeat quickly.
    return (int) (state >>> 33) % sides;
  }
}
