package dev.colonnade.internal.data;

import dev.colonnade.internal.util.Limits;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Bounds how much one walk repeats. A shared object is walked once for each way to it, so a few
 * dozen of them can stand for billions of values.
 *
 * <p>Each value that is visited costs one, and each object that is seen for the first time earns
 * {@link Limits#REPEATS_EACH} for each of its values. Objects are remembered only while the walk is
 * in debt, so ordinary data pays a subtraction for this.
 */
final class Repeats {
  private static final int STARTING_CREDIT = 1 << 16;

  private long credit;
  private @Nullable Set<@Nullable Object> seen;

  void start() {
    credit = STARTING_CREDIT;
    seen = null;
  }

  /** Pays for visiting some values. False if the walk is now in debt. */
  boolean pay(int values) {
    credit -= values;
    return credit >= 0;
  }

  void earn(@Nullable Object holder, int values) {
    if (seen == null) {
      seen = Collections.newSetFromMap(new IdentityHashMap<>());
    }
    if (seen.add(holder)) {
      credit += (long) values * Limits.REPEATS_EACH;
    }
  }

  boolean isPastLimit() {
    return credit < -Limits.REPEATED_VALUES;
  }
}
