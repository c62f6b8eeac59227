package dev.colonnade.harness;

/** What one forked JVM is asked to measure. */
record Trial(String scenario, Layout layout, int entities, int warmupSteps, int steps) {
  /** The measured steps are timed in this many batches. */
  static final int SAMPLES = 10;

  /**
   * Steps after the timed ones, with each system's clock on, which the timed ones do not pay for.
   */
  int profiledSteps() {
    return Math.max(1, steps / 4);
  }

  int totalSteps() {
    return warmupSteps + steps + profiledSteps();
  }
}
