package dev.colonnade.internal.schedule;

import java.util.List;

/**
 * All of a scheduler that decides the future, with systems and schedules in the definition's order.
 *
 * @param stamp the change clock
 * @param alpha what the last fixed schedule left over
 */
public record SchedulerState(
    long stamp, float alpha, List<SystemState> systems, List<ScheduleState> schedules) {
  /**
   * One system.
   *
   * @param name its qualified name, which overloads share
   * @param lastRun the stamp up to which it has seen changes
   */
  public record SystemState(String name, boolean enabled, long lastRun) {}

  /**
   * One schedule.
   *
   * @param pendingSteps the part of a fixed step that is waiting
   * @param timers one for each of its systems
   */
  public record ScheduleState(
      String name, double elapsed, long tick, double pendingSteps, List<Timer> timers) {}

  /**
   * The {@code @Every} timer of one system in one schedule; zeros for a system without one.
   *
   * @param system its qualified name
   */
  public record Timer(String system, double due, double sinceRun) {}
}
