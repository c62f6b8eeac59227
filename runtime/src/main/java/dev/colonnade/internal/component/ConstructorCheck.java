package dev.colonnade.internal.component;

import dev.colonnade.internal.util.Names;
import dev.colonnade.internal.util.Warnings;
import dev.colonnade.spi.ComponentType;
import dev.colonnade.spi.ValueType;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Warns of a value component whose constructor changes or copies fields that it has already made.
 * Every copy out of the columns runs that constructor, so no copy would be what was set.
 */
final class ConstructorCheck {
  // A unit vector often survives being normalised again, so one value is too few. Trying them all
  // would make garbage for as long as the world runs.
  private static final int VALUES_TRIED = 256;

  // Zero once a type has been warned of. Parallel systems check their late commands at once.
  private final Map<ComponentType<?>, AtomicInteger> triesLeft = new ConcurrentHashMap<>();

  /** Takes a value that its type's own check has passed. */
  void check(ComponentType<?> type, Object value) {
    if (!(type instanceof ValueType<?>)) {
      return;
    }
    AtomicInteger left = triesLeft.computeIfAbsent(type, unused -> new AtomicInteger(VALUES_TRIED));
    if (left.get() <= 0) {
      return;
    }
    String fault = faultOf(type, value);
    if (fault == null) {
      left.decrementAndGet();
    } else if (left.getAndSet(0) > 0) {
      Warnings.print(
          String.format(
              "The constructor of %s %s when it is given its own values. It runs again for every"
                  + " copy, so get and systems do not see what was set. %s to store the very object.",
              Names.of(type.type()),
              fault,
              Records.isRecord(type, value)
                  ? "Mark the record @ByReference"
                  : "Remove flatten = true"));
    }
  }

  private static @Nullable String faultOf(ComponentType<?> type, Object value) {
    Object[] arrays = Columns.allocate(type.columns(), 2);
    try {
      type.write(value, arrays, 0, 0);
      type.write(type.read(arrays, 0, 0), arrays, 0, 1);
    } catch (RuntimeException e) {
      return "throws " + e.getClass().getName();
    }
    for (int i = 0; i < arrays.length; i++) {
      if (!Columns.sameCells(arrays[i], 0, 1) && !areEqualValues(type, arrays[i])) {
        return "changes or copies '" + type.columns().get(i).path() + "'";
      }
    }
    return null;
  }

  /** A copy of a string, a box or a record is as good as the original; one of a list is not. */
  private static boolean areEqualValues(ComponentType<?> type, Object array) {
    return array instanceof Object[] cells
        && (cells[0] instanceof String
            || cells[0] instanceof Number
            || cells[0] instanceof Character
            || Records.isRecord(type, cells[0]))
        && cells[0].equals(cells[1]);
  }
}
