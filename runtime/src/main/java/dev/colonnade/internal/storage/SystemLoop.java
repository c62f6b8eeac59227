package dev.colonnade.internal.storage;

import dev.colonnade.spi.Run;

/**
 * The work of one system, as a range of units (mostly entities) that can be cut into slices for
 * threads. Results do not depend on where it is cut.
 */
public interface SystemLoop {
  /** Finds this run's work, and returns its number of units. */
  int prepare();

  /** The last place, at or before {@code unit}, where the work may be cut. */
  int cutAtOrBefore(int unit);

  /** Does a range of the prepared work, and returns how many entities that was. */
  int run(Run run, int from, int to);

  /** Does all the work on this thread. */
  default int runAll(Run run) {
    return run(run, 0, prepare());
  }

  /** Gives spare memory back. */
  default void trim() {}
}
