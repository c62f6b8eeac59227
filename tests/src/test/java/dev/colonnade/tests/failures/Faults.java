package dev.colonnade.tests.failures;

import java.util.ArrayList;
import java.util.List;

/**
 * What the code that a {@link FaultyLoader} has loaded asks before it allocates or checks a limit.
 */
public final class Faults {
  public static int chunkLimit = Integer.MAX_VALUE;

  private static List<Integer> sites;
  private static int untilFailure = -1;
  private static boolean lasting;

  private Faults() {}

  /** Called with the number of a place in the code. */
  public static void allocating(int site) {
    if (sites != null) {
      sites.add(site);
    }
    if (untilFailure >= 0 && untilFailure-- == 0) {
      untilFailure = lasting ? 0 : -1;
      throw new OutOfMemoryError("injected at allocation site " + site);
    }
  }

  /** Runs an action, and returns the site of each of its allocations in turn. */
  public static List<Integer> trace(Runnable action) {
    sites = new ArrayList<>();
    try {
      action.run();
      return sites;
    } finally {
      sites = null;
    }
  }

  /**
   * Runs an action, one of whose allocations fails; with {@code andAllLater}, so do those after it.
   * Returns what it threw, or null.
   */
  public static OutOfMemoryError fail(int allocation, boolean andAllLater, Runnable action) {
    untilFailure = allocation;
    lasting = andAllLater;
    try {
      action.run();
      return null;
    } catch (OutOfMemoryError e) {
      return e;
    } finally {
      untilFailure = -1;
    }
  }
}
