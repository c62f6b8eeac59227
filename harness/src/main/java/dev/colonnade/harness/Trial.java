package dev.colonnade.harness;

import java.lang.reflect.Constructor;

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

  Scenario<?> newScenario() {
    try {
      Constructor<?> constructor = Class.forName(scenario).getDeclaredConstructor();
      constructor.setAccessible(true);
      return (Scenario<?>) constructor.newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot make the scenario " + scenario + ".", e);
    }
  }

  int totalSteps() {
    return warmupSteps + steps + profiledSteps();
  }
}
