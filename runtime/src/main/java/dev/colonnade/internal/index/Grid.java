package dev.colonnade.internal.index;

import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.Bytes;
import dev.colonnade.internal.util.IntList;
import java.util.Arrays;

/**
 * Points in one array, sorted by cell. It is built whole, and afterwards can only lose points.
 *
 * <p>Space has no bounds, so cells are hashed to buckets. Neighbours along x get neighbouring
 * buckets, a stretch at a time, which makes a row of a search one run of the array. A bucket may
 * hold several cells, so a search may meet a point twice.
 */
final class Grid {
  private static final int STRETCH = 64;

  // Counts of cells are exact in doubles up to here. Points further out share the outermost cell.
  private static final long LAST_CELL = 1L << 52;

  private final int dimensions;
  private final double cellsPerUnit;

  // The coordinates and then the slot of each point. One that was erased has NaN for x.
  private double[] points = {};
  private int size;

  // The points of bucket b are those from starts[b] up to starts[b + 1].
  private int[] starts = {};
  private int mask;

  private final IntList places = new IntList();

  Grid(int dimensions, double cell) {
    this.dimensions = dimensions;
    this.cellsPerUnit = 1 / cell;
  }

  /** Replaces the points with those of some slots, whose coordinates are in an array by slot. */
  void build(IntList slots, double[] positions) {
    size = slots.size();
    if (size == 0) {
      return;
    }
    int buckets = makeRoom();
    int[] members = slots.array();
    int[] placeOf = places.array();
    // A counting sort: each bucket's entry first becomes its end, and is counted down to its start.
    for (int i = 0; i < size; i++) {
      int at = members[i] * dimensions;
      long z = dimensions == 3 ? cellOf(positions[at + 2]) : 0;
      placeOf[i] = bucketOf(cellOf(positions[at]), cellOf(positions[at + 1]), z);
      starts[placeOf[i]]++;
    }
    for (int bucket = 1; bucket <= buckets; bucket++) {
      starts[bucket] += starts[bucket - 1];
    }
    for (int i = 0; i < size; i++) {
      placeOf[i] = --starts[placeOf[i]];
      int from = members[i] * dimensions;
      int to = placeOf[i] * (dimensions + 1);
      points[to] = positions[from];
      points[to + 1] = positions[from + 1];
      if (dimensions == 3) {
        points[to + 2] = positions[from + 2];
      }
      points[to + dimensions] = members[i];
    }
  }

  /** Erases a point, given by its place in the list that the grid was built from. */
  void erase(int member) {
    points[places.get(member) * (dimensions + 1)] = Double.NaN;
  }

  /** Appends the slots of the points in a region, in no order and perhaps more than once. */
  void search(Region region, IntList hits) {
    if (size == 0) {
      return;
    }
    long x0 = cellOf(region.x0);
    long x1 = cellOf(region.x1);
    long y0 = cellOf(region.y0);
    long y1 = cellOf(region.y1);
    long z0 = dimensions == 3 ? cellOf(region.z0) : 0;
    long z1 = dimensions == 3 ? cellOf(region.z1) : 0;
    if ((x1 - x0 + 1.0) * (y1 - y0 + 1.0) * (z1 - z0 + 1.0) >= size) {
      region.select(points, dimensions, 0, size, hits);
      return;
    }
    for (long z = z0; z <= z1; z++) {
      for (long y = y0; y <= y1; y++) {
        for (long x = x0, last; x <= x1; x = last + 1) {
          last = Math.min(x1, x | (STRETCH - 1));
          int first = bucketOf(x, y, z);
          region.select(
              points, dimensions, starts[first], starts[first + (int) (last - x) + 1], hits);
        }
      }
    }
  }

  long bytes() {
    return (long) points.length * Double.BYTES
        + ((long) starts.length + places.array().length) * Integer.BYTES;
  }

  /** Sizes the arrays for the points, and returns the number of buckets, which are empty. */
  private int makeRoom() {
    mask = 4 * Integer.highestOneBit(size) - 1;
    int buckets = mask + STRETCH;
    if (starts.length <= buckets || Bytes.isWasteful(starts.length, 2L * buckets)) {
      starts = new int[buckets + 1];
    } else {
      Arrays.fill(starts, 0, buckets + 1, 0);
    }
    int needed = Math.multiplyExact(size, dimensions + 1);
    if (points.length < needed || Bytes.isWasteful(points.length, 2L * needed)) {
      points = new double[needed + needed / 4];
      places.release();
    }
    places.resize(size);
    return buckets;
  }

  private long cellOf(double coordinate) {
    return Math.max(-LAST_CELL, Math.min(LAST_CELL, (long) Math.floor(coordinate * cellsPerUnit)));
  }

  private int bucketOf(long x, long y, long z) {
    long stretch = (x & -STRETCH) + y * 0x9E37_79B9_7F4A_7C15L + z * 0xC2B2_AE3D_27D4_EB4FL;
    return ((int) Bits.scramble(stretch) & mask) + (int) (x & (STRETCH - 1));
  }
}
