package dev.colonnade.internal.schedule;

import dev.colonnade.internal.mutation.UserMethod;

/** A system, or a slice of one, that runs while others may. */
public interface OverlappingMethod extends UserMethod {
  /**
   * Holds an action until the overlapping work is over. Actions then run on the calling thread, in
   * the order in which one thread would have reached them, if it would have.
   */
  void defer(Runnable action);
}
