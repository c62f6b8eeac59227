package dev.colonnade.benchmarks.colonnade.gridflock;

import dev.colonnade.Chunk;
import dev.colonnade.Query;
import dev.colonnade.Time;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.benchmarks.colonnade.gridflock.GridFlock.Sky;

/**
 * The sample flock's rules, on a grid of their own. A parallel system may not look up a component
 * that it writes, so boids see each other in the {@link Neighbourhood}: a copy from before any of
 * them turned.
 */
final class GridFlocking {
  static final float SIGHT = 20;

  private static final float SEPARATION = 6;
  private static final float ALIGNMENT = 4;
  private static final float COHESION = 1;
  private static final float SPEED = 60;

  // Neighbours add up in integers of this many parts, since float sums depend on their order.
  private static final float PARTS = 256;

  private GridFlocking() {}

  @Once
  static void reset(Neighbourhood boids, Query<GridFlock.Boid> all, Sky sky) {
    boids.reset(all.count(), sky.side());
  }

  @ForEachChunk
  static void copy(
      Chunk chunk, @Read PositionColumns at, @Read VelocityColumns velocity, Neighbourhood boids) {
    boids.copy(chunk, at, velocity);
  }

  @Once
  static void sort(Neighbourhood boids) {
    boids.sort();
  }

  @ForEach(parallel = true)
  static void steer(
      PositionView at, MutableVelocity velocity, @Read Neighbourhood boids, Time time) {
    float x = at.x();
    float y = at.y();
    int seen = 0;
    long pullX = 0;
    long pullY = 0;
    for (int row = boids.line(y - SIGHT), top = boids.line(y + SIGHT); row <= top; row++) {
      int end = boids.start(row, boids.line(x + SIGHT) + 1);
      for (int other = boids.start(row, boids.line(x - SIGHT)); other < end; other++) {
        float dx = boids.x(other) - x;
        float dy = boids.y(other) - y;
        float squared = dx * dx + dy * dy;
        if (squared > 0 && squared < SIGHT * SIGHT) {
          float attraction = COHESION - SEPARATION * SIGHT * SIGHT / (squared + SIGHT);
          pullX += (long) (PARTS * (attraction * dx + ALIGNMENT * boids.dx(other)));
          pullY += (long) (PARTS * (attraction * dy + ALIGNMENT * boids.dy(other)));
          seen++;
        }
      }
    }
    if (seen > 0) {
      velocity.addDx(pullX / PARTS / seen * time.delta());
      velocity.addDy(pullY / PARTS / seen * time.delta());
    }
  }

  @ForEach(parallel = true)
  static void fly(MutablePosition at, MutableVelocity velocity, Sky sky, Time time) {
    float speed = (float) Math.sqrt(velocity.dx() * velocity.dx() + velocity.dy() * velocity.dy());
    if (speed > 0) {
      velocity.dx(velocity.dx() * SPEED / speed);
      velocity.dy(velocity.dy() * SPEED / speed);
    }
    at.x(wrap(at.x() + velocity.dx() * time.delta(), sky.side()));
    at.y(wrap(at.y() + velocity.dy() * time.delta(), sky.side()));
  }

  private static float wrap(float coordinate, float side) {
    if (coordinate < 0) {
      return coordinate + side;
    }
    return coordinate < side ? coordinate : coordinate - side;
  }
}
