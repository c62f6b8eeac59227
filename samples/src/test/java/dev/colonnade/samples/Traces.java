package dev.colonnade.samples;

import dev.colonnade.Entity;
import dev.colonnade.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Follows a world through its steps, to compare runs more closely than a checksum does. */
public final class Traces {
  private static final int STEPS_PER_SAMPLE = 100;

  private Traces() {}

  /** A hash of the ids in iteration order, and the checksum. */
  public static List<Long> fingerprint(World world) {
    long order = 0;
    for (Entity entity : world.select()) {
      order = order * 31 + entity.id();
    }
    return List.of(order, world.checksum());
  }

  /** Runs the steps, and takes a fingerprint after every hundredth. */
  public static List<List<Long>> trace(World world, int steps, IntConsumer step) {
    List<List<Long>> trace = new ArrayList<>();
    for (int i = 1; i <= steps; i++) {
      step.accept(i);
      if (i % STEPS_PER_SAMPLE == 0) {
        trace.add(fingerprint(world));
      }
    }
    return trace;
  }
}
