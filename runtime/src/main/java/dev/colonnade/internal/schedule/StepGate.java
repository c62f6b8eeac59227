package dev.colonnade.internal.schedule;

/**
 * Stands between the calls of schedules and their steps, on the stepping thread. While a world has
 * one, its systems are timed. No method may throw.
 */
public interface StepGate {
  /**
   * Whether a call is to return without a step. Posted work has run by then, and the gate may use
   * the world as between steps. A replay does not ask.
   */
  boolean holds(int schedule, float delta);

  void beforeStep(int schedule);

  /** It is not called if the step throws. */
  void afterStep(int schedule);

  /** Whether its owner is done with it, so that another may take its place. */
  boolean isClosed();
}
