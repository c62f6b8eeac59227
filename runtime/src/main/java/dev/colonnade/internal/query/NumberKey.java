package dev.colonnade.internal.query;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.util.IntList;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A key that fits a {@code long}. It finds how many bits it takes to tell the gathered keys apart,
 * so that several keys can be packed into one word.
 */
final class NumberKey implements SortKey {
  /** Puts the key of each match at its place. */
  private interface Reader {
    void read(IntList locations, IntList indexes, long[] keys);
  }

  private final Reader reader;
  private final @Nullable KeySource source;
  private final boolean descending;
  private long[] keys = {};

  // A key is packed as its distance from the key that sorts first, without the low bits that all
  // keys share. The width is the number of bits in the largest such distance.
  private long first;
  private int sharedLowBits;
  private int width;

  private NumberKey(Reader reader, @Nullable KeySource source, boolean descending) {
    this.reader = reader;
    this.source = source;
    this.descending = descending;
  }

  /** A column of primitives or entities. */
  static NumberKey ofColumn(KeySource source, boolean descending) {
    return new NumberKey(
        (locations, indexes, keys) -> readCells(source.read(locations), locations.size(), keys),
        source,
        descending);
  }

  /** A number that is worked out from an object. Null is the least. */
  static NumberKey ofObjects(KeySource source, ToLongFunction<Object> key, boolean descending) {
    return new NumberKey(
        (locations, indexes, keys) ->
            source.forEachObject(
                locations,
                (value, place) ->
                    keys[place] = value == null ? Long.MIN_VALUE : key.applyAsLong(value)),
        source,
        descending);
  }

  /** The number of an entity's ancestors. */
  static NumberKey ofDepth(Hierarchy hierarchy) {
    return new NumberKey(
        (locations, indexes, keys) -> {
          int[] depths = hierarchy.depths();
          for (int i = 0; i < indexes.size(); i++) {
            keys[i] = indexes.get(i) < depths.length ? depths[indexes.get(i)] : 0;
          }
        },
        null,
        false);
  }

  @Override
  public void gather(IntList locations, IntList indexes) {
    int count = locations.size();
    if (keys.length < count) {
      keys = new long[locations.array().length];
    }
    long[] all = keys;
    reader.read(locations, indexes, all);
    long least = Long.MAX_VALUE;
    long most = Long.MIN_VALUE;
    long differing = 0;
    for (int i = 0; i < count; i++) {
      least = Math.min(least, all[i]);
      most = Math.max(most, all[i]);
      differing |= all[i] ^ all[0];
    }
    first = descending ? most : least;
    sharedLowBits = Long.numberOfTrailingZeros(differing);
    width =
        differing == 0 ? 0 : Long.SIZE - Long.numberOfLeadingZeros(most - least) - sharedLowBits;
  }

  @Override
  public int compare(int first, int second) {
    return descending
        ? Long.compare(keys[second], keys[first])
        : Long.compare(keys[first], keys[second]);
  }

  @Override
  public void trim() {
    keys = new long[0];
    if (source != null) {
      source.trim();
    }
  }

  /** The number of bits that a gathered key is packed into; 0 if they are all equal. */
  int width() {
    return width;
  }

  /**
   * Adds {@code bits} of each packed key, from bit {@code from} up, to its word at bit {@code to}.
   */
  void pack(long[] words, int count, int from, int bits, int to) {
    long[] all = keys;
    long origin = first;
    long sign = descending ? -1 : 0;
    int shift = sharedLowBits + from;
    long mask = (1L << bits) - 1;
    for (int i = 0; i < count; i++) {
      long distance = ((all[i] - origin) ^ sign) - sign;
      words[i] |= (distance >>> shift & mask) << to;
    }
  }

  private static void readCells(Object array, int count, long[] keys) {
    if (array instanceof float[] floats) {
      // Widening to a double would keep the order too, but spread the keys over twice the bits.
      for (int i = 0; i < count; i++) {
        int bits = Float.floatToIntBits(floats[i]);
        keys[i] = bits ^ (bits >> 31 >>> 1);
      }
    } else {
      for (int i = 0; i < count; i++) {
        keys[i] = Columns.orderedBits(array, i);
      }
    }
  }
}
