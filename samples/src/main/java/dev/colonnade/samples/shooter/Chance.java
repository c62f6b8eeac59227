package dev.colonnade.samples.shooter;

import dev.colonnade.samples.shooter.data.Course;
import dev.colonnade.samples.shooter.data.MutableDice;
import dev.colonnade.samples.shooter.data.Position;

/** Random values that are the same on every machine. */
final class Chance {
  private Chance() {}

  /** Rolls an entity's own dice, for a number from 0 up to 1. */
  static float roll(MutableDice dice) {
    // A linear congruential generator, whose high bits are the good ones.
    long state = dice.state() * 6364136223846793005L + 1442695040888963407L;
    dice.state(state);
    return (state >>> 40) * 0x1p-24f;
  }

  static Position position(SplitMix random, float side) {
    return new Position((float) random.nextDouble() * side, (float) random.nextDouble() * side);
  }

  static Course course(SplitMix random) {
    double angle = random.nextDouble() * 2 * Math.PI;
    return new Course((float) StrictMath.cos(angle), (float) StrictMath.sin(angle));
  }
}
