package dev.colonnade.benchmarks.colonnade.gridflock;

import dev.colonnade.Chunk;
import dev.colonnade.annotations.Resource;
import java.util.Arrays;

/**
 * A copy of every boid, sorted by the cell of a grid. The cells of a row lie side by side, so a
 * boid's neighbours are three runs of one array. It is rebuilt on every step, so it is not state.
 */
@Resource(saved = false)
final class Neighbourhood {
  // Both arrays of boids hold x, y, dx and dy for each in turn.
  private static final int FIELDS = 4;

  private float[] unsorted = {};
  private float[] sorted = {};
  private int[] cells = {};

  // After sort(), the boids of cell c are those from starts[c] up to starts[c + 1].
  private int[] starts = {};
  private int width;

  void reset(int boids, float side) {
    if (cells.length != boids) {
      cells = new int[boids];
      unsorted = new float[boids * FIELDS];
      sorted = new float[boids * FIELDS];
    }
    width = (int) (side / GridFlocking.SIGHT) + 1;
    if (starts.length != width * width + 1) {
      starts = new int[width * width + 1];
    }
    Arrays.fill(starts, 0);
  }

  void copy(Chunk chunk, PositionColumns at, VelocityColumns velocity) {
    for (int row = 0; row < chunk.size(); row++) {
      int boid = chunk.offset() + row;
      unsorted[boid * FIELDS] = at.x()[row];
      unsorted[boid * FIELDS + 1] = at.y()[row];
      unsorted[boid * FIELDS + 2] = velocity.dx()[row];
      unsorted[boid * FIELDS + 3] = velocity.dy()[row];
      cells[boid] = line(at.y()[row]) * width + line(at.x()[row]);
    }
  }

  /** A counting sort: each cell's entry first becomes its end, and is counted down to its start. */
  void sort() {
    for (int cell : cells) {
      starts[cell]++;
    }
    for (int cell = 1; cell < starts.length; cell++) {
      starts[cell] += starts[cell - 1];
    }
    for (int boid = 0; boid < cells.length; boid++) {
      int place = --starts[cells[boid]];
      System.arraycopy(unsorted, boid * FIELDS, sorted, place * FIELDS, FIELDS);
    }
  }

  /** The row or column of a coordinate. What is outside the sky counts as on its edge. */
  int line(float coordinate) {
    return Math.max(0, Math.min(width - 1, (int) (coordinate / GridFlocking.SIGHT)));
  }

  /** The first boid of a cell. The column after the last gives the end of the row. */
  int start(int row, int column) {
    return starts[row * width + column];
  }

  float x(int boid) {
    return sorted[boid * FIELDS];
  }

  float y(int boid) {
    return sorted[boid * FIELDS + 1];
  }

  float dx(int boid) {
    return sorted[boid * FIELDS + 2];
  }

  float dy(int boid) {
    return sorted[boid * FIELDS + 3];
  }
}
