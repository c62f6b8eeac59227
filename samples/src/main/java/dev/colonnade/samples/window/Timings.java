package dev.colonnade.samples.window;

import dev.colonnade.SystemStats;
import dev.colonnade.World;
import dev.colonnade.samples.shooter.Shooter;
import java.util.List;

/** The time that each system takes, averaged over a second of play so that it can be read. */
final class Timings {
  /** One system's microseconds per step of the schedule, whether or not it ran on each. */
  record Line(String system, float micros) {}

  private List<Line> lines = List.of();

  /** The figures of the last whole second. The first call starts measuring. */
  List<Line> of(World world) {
    List<SystemStats> systems = world.stats().systems();
    long steps = systems.stream().mapToLong(SystemStats::runs).max().orElse(0);
    if (steps >= Shooter.STEPS_PER_SECOND || lines.isEmpty()) {
      lines = steps == 0 ? lines : systems.stream().map(system -> line(system, steps)).toList();
    }
    if (steps >= Shooter.STEPS_PER_SECOND || systems.isEmpty()) {
      world.systems().measure(true);
    }
    return lines;
  }

  private static Line line(SystemStats system, long steps) {
    return new Line(system.name(), system.nanos() / 1000f / steps);
  }
}
