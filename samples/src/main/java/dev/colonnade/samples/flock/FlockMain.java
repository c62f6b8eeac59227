package dev.colonnade.samples.flock;

import java.util.Locale;

/** Flies the same flock on one thread and then on all, and prints the time and the checksums. */
public final class FlockMain {
  private static final int BOIDS = 200_000;
  private static final int WARM_UP_STEPS = 60;
  private static final int STEPS = 240;

  private FlockMain() {}

  /** Takes no arguments. */
  public static void main(String[] args) {
    System.out.printf(Locale.ROOT, "%,d boids, %d steps%n", BOIDS, WARM_UP_STEPS + STEPS);
    long alone = fly(1);
    long together = fly(Math.max(2, Runtime.getRuntime().availableProcessors()));
    if (alone != together) {
      throw new IllegalStateException("The checksums differ.");
    }
  }

  private static long fly(int threads) {
    try (Flock flock = Flock.start(ChunkedFlock.builder().threads(threads), BOIDS)) {
      step(flock, WARM_UP_STEPS);
      long start = System.nanoTime();
      step(flock, STEPS);
      double millis = (System.nanoTime() - start) / 1e6 / STEPS;
      long checksum = flock.checksum();
      System.out.printf(
          Locale.ROOT, "threads(%d): %6.2f ms a step, checksum %016x%n", threads, millis, checksum);
      return checksum;
    }
  }

  private static void step(Flock flock, int steps) {
    for (int i = 0; i < steps; i++) {
      flock.tick();
    }
  }
}
