package dev.colonnade.internal.index;

import dev.colonnade.internal.util.IntList;

/** A ball or a box that is being searched. A flat space has all its points at {@code z = 0}. */
final class Region {
  // Rounding may put a point in a ball although it lies this much outside, for its size.
  private static final double SLACK = 0x1p-50;

  // The bounds of a box, or of a box around a ball.
  double x0;
  double y0;
  double z0;
  double x1;
  double y1;
  double z1;

  private boolean isBall;
  private double x;
  private double y;
  private double z;

  // A power of two by which distances are multiplied, so that their squares neither overflow nor
  // vanish beside that of the radius.
  private double scale;
  private double limit;

  void setBall(double x, double y, double z, double radius) {
    isBall = true;
    this.x = x;
    this.y = y;
    this.z = z;
    scale =
        radius > 0x1p500 && radius < Double.POSITIVE_INFINITY
            ? 0x1p-600
            : radius < 0x1p-500 ? 0x1p600 : 1;
    limit = (radius * scale) * (radius * scale);
    double reach = radius + (Math.abs(x) + Math.abs(y) + Math.abs(z) + radius) * SLACK;
    x0 = x - reach;
    y0 = y - reach;
    z0 = z - reach;
    x1 = x + reach;
    y1 = y + reach;
    z1 = z + reach;
  }

  void setBox(double ax, double ay, double az, double bx, double by, double bz) {
    isBall = false;
    x0 = Math.min(ax, bx);
    y0 = Math.min(ay, by);
    z0 = Math.min(az, bz);
    x1 = Math.max(ax, bx);
    y1 = Math.max(ay, by);
    z1 = Math.max(az, bz);
  }

  /** Whether a bound is NaN, as one is for a ball whose centre is not finite. */
  boolean isUndefined() {
    return !(x0 <= x1 && y0 <= y1 && z0 <= z1);
  }

  /**
   * Appends the slots of those among some points that it contains.
   *
   * @param points the coordinates and then the slot of each
   */
  void select(double[] points, int dimensions, int from, int to, IntList hits) {
    int count = hits.size();
    hits.resize(count + to - from);
    int[] slots = hits.array();
    int stride = dimensions + 1;
    // Each slot is written and then kept or not, since a branch on the test would be mispredicted.
    for (int at = from * stride, end = to * stride; at < end; at += stride) {
      slots[count] = (int) points[at + dimensions];
      count += contains(points[at], points[at + 1], dimensions == 3 ? points[at + 2] : 0) ? 1 : 0;
    }
    hits.resize(count);
  }

  private boolean contains(double px, double py, double pz) {
    if (!isBall) {
      return px >= x0 && px <= x1 && py >= y0 && py <= y1 && pz >= z0 && pz <= z1;
    }
    double dx = (px - x) * scale;
    double dy = (py - y) * scale;
    double dz = (pz - z) * scale;
    return dx * dx + dy * dy + dz * dz <= limit;
  }
}
