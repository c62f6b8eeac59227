package dev.colonnade.internal.query;

import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A key that is {@link Comparable}, or null, which is the least. */
final class ComparableKey implements SortKey {
  private final KeySource source;
  private final Function<Object, @Nullable Object> key;
  private final boolean descending;
  private final ArrayList<@Nullable Object> keys = new ArrayList<>();

  ComparableKey(KeySource source, Function<Object, @Nullable Object> key, boolean descending) {
    this.source = source;
    this.key = key;
    this.descending = descending;
  }

  @Override
  public void gather(IntList locations, IntList indexes) {
    source.forEachObject(
        locations, (value, place) -> keys.add(value == null ? null : key.apply(value)));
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

  @Override
  public void trim() {
    keys.trimToSize();
    source.trim();
  }
}
