package dev.colonnade.internal.query;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One key of a sort. It reads the key of every match once, and then compares matches by their place
 * in the list. A key is a number or else a {@link Comparable}, of which null is the least.
 */
final class SortKey {
  /** Gives an array that holds something for each listed entity. It may reuse the array. */
  interface Source {
    Object read(IntList locations);
  }

  /** Works out the number key from one cell of a source's array. */
  interface NumberOf {
    long in(Object array, int place);
  }

  private final Source source;
  private final @Nullable NumberOf number;
  private final UnaryOperator<@Nullable Object> comparable;
  private final boolean descending;
  private long[] numbers = {};
  private final List<@Nullable Object> objects = new ArrayList<>();

  /** If {@code number} is null, the key is what {@code comparable} makes of the source's object. */
  SortKey(
      Source source,
      @Nullable NumberOf number,
      UnaryOperator<@Nullable Object> comparable,
      boolean descending) {
    this.source = source;
    this.number = number;
    this.comparable = comparable;
    this.descending = descending;
  }

  void gather(IntList locations) {
    Object array = source.read(locations);
    if (number != null && numbers.length < locations.size()) {
      numbers = new long[locations.array().length];
    }
    for (int i = 0; i < locations.size(); i++) {
      if (number != null) {
        numbers[i] = number.in(array, i);
      } else {
        objects.add(comparable.apply(((Object[]) array)[i]));
      }
    }
    Columns.forget(new Object[] {array}, 0, locations.size());
  }

  @SuppressWarnings("unchecked") // The processor has checked the key's type.
  int compare(int first, int second) {
    int left = descending ? second : first;
    int right = descending ? first : second;
    if (number != null) {
      return Long.compare(numbers[left], numbers[right]);
    }
    Object a = objects.get(left);
    Object b = objects.get(right);
    return a == null || b == null
        ? Boolean.compare(a != null, b != null)
        : ((Comparable<Object>) a).compareTo(b);
  }

  /** Lets go of any references that were gathered. */
  void forget() {
    objects.clear();
  }
}
