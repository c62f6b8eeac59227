package dev.colonnade.internal.util;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** A growable list of {@code int}s whose array is reused. */
public final class IntList {
  private int[] items = new int[8];
  private int size;

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  /** The backing array, valid until the list grows. */
  public int[] array() {
    return items;
  }

  public int get(int index) {
    return items[index];
  }

  public void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, size * 2);
    }
    items[size++] = item;
  }

  /** Adds {@code count} consecutive numbers. */
  public void addRange(int first, int count) {
    int start = size;
    resize(start + count);
    int[] array = items;
    for (int i = 0; i < count; i++) {
      array[start + i] = first + i;
    }
  }

  /** Adds {@code first} plus the place of each bit that is set, from the lowest up. */
  public void addBits(int first, long bits) {
    int start = size;
    resize(start + Long.SIZE);
    int[] array = items;
    size = start + Long.bitCount(bits);
    // Four at a time, even past the last bit, since a branch for each bit would be mispredicted.
    long rest = bits;
    for (int at = start; at < size; at += 4) {
      array[at] = first + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      array[at + 1] = first + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      array[at + 2] = first + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      array[at + 3] = first + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
    }
  }

  /** Drops the items from a place on that fail a test, and keeps the order of the others. */
  public void retain(int from, IntPredicate test) {
    int kept = from;
    for (int i = from; i < size; i++) {
      if (test.test(items[i])) {
        items[kept++] = items[i];
      }
    }
    size = kept;
  }

  public int pop() {
    return items[--size];
  }

  public void clear() {
    size = 0;
  }

  /** Sets the size. Items beyond the old size are undefined. */
  public void resize(int newSize) {
    if (newSize > items.length) {
      items = Arrays.copyOf(items, Math.max(newSize, items.length * 2));
    }
    size = newSize;
  }

  public int[] toArray() {
    return Arrays.copyOf(items, size);
  }

  /** Empties the list and gives its memory back. */
  public void release() {
    size = 0;
    items = new int[8];
  }
}
