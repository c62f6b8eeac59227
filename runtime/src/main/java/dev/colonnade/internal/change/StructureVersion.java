package dev.colonnade.internal.change;

import dev.colonnade.spi.ViewScope;
import java.util.ConcurrentModificationException;

/**
 * Counts structural changes and system runs, so that iterators and views can tell when they are
 * stale.
 */
public final class StructureVersion implements ViewScope {
  private long version;

  // Odd while systems run.
  private int run;

  public long version() {
    return version;
  }

  public void changed() {
    version++;
  }

  /** Throws if the structure is no longer that of {@code expected}. */
  public void checkUnchanged(long expected) {
    if (version != expected) {
      throw new ConcurrentModificationException(
          "The world's structure changed during this iteration. Collect the entities in a list first, or use Commands or a Selection's bulk changes.");
    }
  }

  /**
   * Makes the views of all earlier systems stale. {@code systemsStart} is false when a step ends.
   */
  public void nextRun(boolean systemsStart) {
    run = (run | 1) + (systemsStart ? 2 : 1);
  }

  @Override
  public long open() {
    return version << 32 | ((run & 1) == 0 ? 0 : Integer.toUnsignedLong(run));
  }

  @Override
  public boolean isOpen(long token) {
    return (int) (token >>> 32) == (int) version && ((int) token == 0 || (int) token == run);
  }
}
