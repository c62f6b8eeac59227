package dev.colonnade.samples.shooter;

import dev.colonnade.samples.shooter.data.Controls;

/** Starts battles on one layout, and plays them. */
enum Battles {
  CHUNKS,
  AGGREGATION;

  Shooter start(ShooterConfig config) {
    return Shooters.start(
        this == CHUNKS ? ChunkedShooter.builder() : AggregatedShooter.builder(), config);
  }

  /** Runs a step with the input that belongs to its number. */
  static void play(Shooter world, int step) {
    world.setResource(new Controls(step / 40 % 3 - 1, step / 70 % 3 - 1, step % 90 < 70));
    world.tick();
  }

  static void play(Shooter world, int first, int last) {
    for (int step = first; step <= last; step++) {
      play(world, step);
    }
  }

  static void idle(Shooter world, int steps) {
    for (int step = 0; step < steps; step++) {
      world.tick();
    }
  }
}
