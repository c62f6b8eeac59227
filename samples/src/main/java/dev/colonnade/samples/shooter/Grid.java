package dev.colonnade.samples.shooter;

import dev.colonnade.Entity;
import dev.colonnade.annotations.Resource;
import dev.colonnade.samples.shooter.data.Team;
import java.util.Arrays;

/**
 * Finds the ships near a point. It is rebuilt on every step before it is read, so it is not state.
 *
 * <p>Ships are numbered as they are added. Each side has its own list in each cell, linked through
 * {@code next}, so building needs no sorting and a search never meets a friend.
 */
@Resource(saved = false)
final class Grid {
  /** No ship. */
  static final int NONE = -1;

  private static final float CELLS_PER_UNIT = 1f / 160;

  private int width;
  private int[] firstInCell = {};
  private float largestRadius;
  private int size;

  private int[] cells = {};
  private int[] next = {};
  private float[] xs = {};
  private float[] ys = {};
  private float[] radii = {};
  private int[] callsigns = {};
  private long[] entityIds = {};

  void reset(float arenaSide) {
    width = (int) (arenaSide * CELLS_PER_UNIT) + 1;
    if (firstInCell.length != 2 * width * width) {
      firstInCell = new int[2 * width * width];
    }
    Arrays.fill(firstInCell, NONE);
    largestRadius = 0;
    size = 0;
  }

  void add(long entityId, int callsign, int side, float x, float y, float radius) {
    if (size == next.length) {
      grow();
    }
    int ship = size++;
    entityIds[ship] = entityId;
    callsigns[ship] = callsign;
    xs[ship] = x;
    ys[ship] = y;
    radii[ship] = radius;
    if (radius > largestRadius) {
      largestRadius = radius;
    }
    cells[ship] = cell(side, line(x), line(y));
  }

  /** Puts the ships into their cells. In a loop this short, many cache misses can overlap. */
  void link() {
    for (int ship = 0; ship < size; ship++) {
      int cell = cells[ship];
      next[ship] = firstInCell[cell];
      firstInCell[cell] = ship;
    }
  }

  /** The nearest ship that fights {@code side} and has its hull within range, or {@link #NONE}. */
  int nearestEnemy(int side, float x, float y, float range) {
    int enemy = Team.enemyOf(side);
    float reach = range + largestRadius;
    int left = line(x - reach);
    int right = line(x + reach);
    int top = line(y + reach);
    int nearest = NONE;
    float least = Float.POSITIVE_INFINITY;
    for (int row = line(y - reach); row <= top; row++) {
      for (int column = left; column <= right; column++) {
        for (int ship = firstInCell[cell(enemy, column, row)]; ship != NONE; ship = next[ship]) {
          float dx = xs[ship] - x;
          float dy = ys[ship] - y;
          float squared = dx * dx + dy * dy;
          float limit = range + radii[ship];
          // The order of a list depends on the layout, so it must not decide a tie.
          if (squared <= limit * limit
              && (squared < least || (squared == least && callsigns[ship] < callsigns[nearest]))) {
            least = squared;
            nearest = ship;
          }
        }
      }
    }
    return nearest;
  }

  float x(int ship) {
    return xs[ship];
  }

  float y(int ship) {
    return ys[ship];
  }

  Entity entity(int ship) {
    return new Entity(entityIds[ship]);
  }

  private int cell(int side, int column, int row) {
    return (side * width + row) * width + column;
  }

  /** The row or column of a coordinate. What is outside the arena counts as on its edge. */
  private int line(float coordinate) {
    return Math.max(0, Math.min(width - 1, (int) (coordinate * CELLS_PER_UNIT)));
  }

  private void grow() {
    int capacity = 64 + size + size / 2;
    cells = Arrays.copyOf(cells, capacity);
    next = Arrays.copyOf(next, capacity);
    xs = Arrays.copyOf(xs, capacity);
    ys = Arrays.copyOf(ys, capacity);
    radii = Arrays.copyOf(radii, capacity);
    callsigns = Arrays.copyOf(callsigns, capacity);
    entityIds = Arrays.copyOf(entityIds, capacity);
  }
}
