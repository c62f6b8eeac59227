package dev.colonnade.benchmarks.operation;

import java.io.IOException;

/**
 * Plays the shooter under Valgrind for one layout. It stops before each stage and waits for a byte
 * of input, so that the parent can switch the simulation on, zero the counts or read them.
 */
public final class SimulatedMain {
  /** The line that it prints when it waits. */
  public static final String WAITING = "waiting";

  private static final int COMPILING_TICKS = 400;

  // Past HotSpot's threshold for what runs once per tick, or its compilation would be counted.
  private static final int SETTLING_TICKS = 12_000;

  private SimulatedMain() {}

  /** The ticks counted at a size: fewer for a larger world, where each says more. */
  public static int ticks(int entities) {
    return Math.max(2, Math.min(60, 600_000 / entities));
  }

  /** Takes the implementation, then the entities and the percentage of deaths of each point. */
  public static void main(String[] args) throws IOException {
    Case shooter = Case.of(Task.SHOOTER, Age.FRESH).on(Implementation.valueOf(args[0]));
    try (Operation busy = shooter.with(2_000).dying(50).setUp()) {
      run(busy, COMPILING_TICKS);
    }
    try (Operation small = shooter.with(200).dying(50).setUp()) {
      run(small, SETTLING_TICKS);
    }
    for (int i = 1; i < args.length; i += 2) {
      int entities = Integer.parseInt(args[i]);
      try (Operation battle = shooter.with(entities).dying(Integer.parseInt(args[i + 1])).setUp()) {
        run(battle, 2 * ticks(entities));
        await();
        run(battle, 1); // Fills the simulated caches.
        await();
        run(battle, ticks(entities));
        await();
      }
    }
  }

  private static void run(Operation battle, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      battle.run();
    }
  }

  private static void await() throws IOException {
    System.out.println(WAITING);
    if (System.in.read() < 0) {
      throw new IOException("The parent has gone.");
    }
  }
}
