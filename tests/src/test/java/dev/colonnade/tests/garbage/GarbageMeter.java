package dev.colonnade.tests.garbage;

import com.sun.management.ThreadMXBean;
import dev.colonnade.Entity;
import dev.colonnade.tests.garbage.Parts.Armour;
import dev.colonnade.tests.garbage.Parts.Health;
import dev.colonnade.tests.garbage.Parts.Position;
import dev.colonnade.tests.garbage.Parts.Slowed;
import dev.colonnade.tests.garbage.Parts.Target;
import dev.colonnade.tests.garbage.Parts.Velocity;
import dev.colonnade.tests.support.Layout;
import java.lang.management.ManagementFactory;
import java.util.List;

/** Prints the bytes that one {@link Scenario} allocates per entity and step, once it is warm. */
final class GarbageMeter {
  private static final int ENTITIES = 500;
  // HotSpot optimises a method after some 15,000 calls, and a step calls the schedule only once.
  private static final int WARM_UP_STEPS = 20_000;
  private static final int MEASURED_STEPS = 1_000;

  private GarbageMeter() {}

  public static void main(String[] args) {
    Scenario scenario = Scenario.valueOf(args[0]);
    try (Arena arena = Layout.CHUNKED.create(Arena.class)) {
      populate(arena);
      bytesAllocatedBy(scenario, arena, WARM_UP_STEPS);
      double bytes = bytesAllocatedBy(scenario, arena, MEASURED_STEPS);
      System.out.print(bytes / MEASURED_STEPS / ENTITIES);
    }
  }

  /** Makes two archetypes, whose entities target one another. */
  private static void populate(Arena arena) {
    List<Entity> all =
        arena.spawnEach(
            ENTITIES, i -> new Object[] {new Position(i, 0), new Velocity(1, 2), new Health(i)});
    for (int i = 0; i < ENTITIES; i++) {
      arena.set(all.get(i), new Target(all.get((7 * i + 1) % ENTITIES)));
      if (i % 3 == 0) {
        arena.set(all.get(i), new Armour(1));
      }
      if (i % 10 == 0) {
        arena.set(all.get(i), new Slowed(0.5f));
      }
    }
  }

  private static long bytesAllocatedBy(Scenario scenario, Arena arena, int steps) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < steps; i++) {
      scenario.step(arena);
    }
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
