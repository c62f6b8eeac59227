package dev.colonnade.internal.state.save.model;

import java.util.List;

/**
 * How far a world has stepped.
 *
 * @param alpha what the last fixed schedule left over
 * @param clocks one for each schedule
 */
public record SavedTime(float alpha, List<Clock> clocks) {
  /**
   * Far above any real count of steps or stamps, and far below where counting on would overflow.
   */
  public static final long MAX_COUNT = 1L << 62;

  public SavedTime {
    Unique.names(clocks, Clock::schedule, "schedule");
    checkRange("alpha", alpha, 1);
  }

  /**
   * One schedule's time.
   *
   * @param schedule the method's name
   * @param tick the number of steps so far
   * @param elapsed their seconds
   * @param pendingSteps the part of a fixed step that is waiting
   * @param timers those of its systems with {@code @Every} that have started
   */
  public record Clock(
      String schedule, long tick, double elapsed, double pendingSteps, List<Timer> timers) {
    public Clock {
      Unique.names(timers, Timer::system, "timer");
      checkRange("tick", (double) tick, (double) MAX_COUNT);
      checkRange("elapsed time", elapsed, Double.MAX_VALUE);
      checkRange("pending part of a step", pendingSteps, 1);
    }
  }

  /**
   * The timer of a system with {@code @Every}.
   *
   * @param system like {@code "Motion.move"}
   * @param due the seconds that count towards its next run
   * @param sinceRun the seconds since it last ran
   */
  public record Timer(String system, double due, double sinceRun) {
    public Timer {
      checkRange("timer", due, Double.MAX_VALUE);
      checkRange("timer", sinceRun, Double.MAX_VALUE);
    }
  }

  /** Refuses a number that is NaN, negative or above {@code max}. */
  public static void checkRange(String subject, double value, double max) {
    if (!(value >= 0 && value <= max)) {
      throw Refusal.invalid(
          String.format(
              "Its %s of %s is out of range: it must be from 0 to %s.", subject, value, max));
    }
  }
}
