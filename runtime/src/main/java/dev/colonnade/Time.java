package dev.colonnade;

import dev.colonnade.internal.util.Arguments;

/** The clock of the schedule that is running a system. Each schedule has its own. */
public final class Time {
  private final float delta;
  private final double elapsed;
  private final long tick;
  private final float alpha;

  private Time(float delta, double elapsed, long tick, float alpha) {
    this.delta = delta;
    this.elapsed = elapsed;
    this.tick = tick;
    this.alpha = alpha;
  }

  /** The time of a first step of {@code delta} seconds, for calling a system in a test. */
  public static Time of(float delta) {
    return of(delta, delta, 1, 0);
  }

  /**
   * The time of any step.
   *
   * @throws IllegalArgumentException if {@code delta} is negative or not finite
   */
  public static Time of(float delta, double elapsed, long tick, float alpha) {
    return new Time(Arguments.delta(delta), elapsed, tick, alpha);
  }

  /**
   * The length of this step in seconds; under {@code @Every}, the time since the system last ran.
   */
  public float delta() {
    return delta;
  }

  /** The seconds that this schedule has stepped, this step included. */
  public double elapsed() {
    return elapsed;
  }

  /** The number of this step in its schedule. The first is 1. */
  public long tick() {
    return tick;
  }

  /**
   * The part of a step, from 0 up to 1, that the last fixed schedule left over. Drawing
   * interpolates by it.
   */
  public float alpha() {
    return alpha;
  }

  @Override
  public String toString() {
    return "Time[delta="
        + delta
        + ", elapsed="
        + elapsed
        + ", tick="
        + tick
        + ", alpha="
        + alpha
        + "]";
  }
}
