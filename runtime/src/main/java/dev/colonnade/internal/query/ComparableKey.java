package dev.colonnade.internal.query;

import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A key that is {@link Comparable}, or null, which is the least. */
final class ComparableKey implements SortKey {
  private final IntFunction<@Nullable Object> keyAt;
  private final boolean descending;
  private final List<@Nullable Object> keys = new ArrayList<>();

  ComparableKey(IntFunction<@Nullable Object> keyAt, boolean descending) {
    this.keyAt = keyAt;
    this.descending = descending;
  }

  @Override
  public void gather(IntList locations) {
    for (int i = 0; i < locations.size(); i++) {
      keys.add(keyAt.apply(locations.get(i)));
    }
  }

  @Override
  @SuppressWarnings("unchecked") // The processor has checked the key's type.
  public int compare(int first, int second) {
    Object a = keys.get(descending ? second : first);
    Object b = keys.get(descending ? first : second);
    return a == null || b == null
        ? Boolean.compare(a != null, b != null)
        : ((Comparable<Object>) a).compareTo(b);
  }

  @Override
  public void forget() {
    keys.clear();
  }
}
