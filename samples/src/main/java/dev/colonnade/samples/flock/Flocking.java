package dev.colonnade.samples.flock;

import dev.colonnade.Lookup;
import dev.colonnade.Nearby;
import dev.colonnade.Time;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.samples.flock.Flock.Position;
import dev.colonnade.samples.flock.Flock.Sky;

/**
 * The flock's systems. A parallel system may not look up a component that it writes, so every boid
 * decides on its turn before any of them makes it.
 */
final class Flocking {
  static final float SIGHT = 20;

  private static final float SPEED = 60;

  private Flocking() {}

  // In this order, the next boid's neighbours are mostly still in the processor's cache.
  @ForEach(parallel = true)
  @SortedBy(component = Position.class, field = "y")
  static void steer(
      PositionView at,
      MutableTurn turn,
      Nearby<Position> near,
      Lookup<PositionView> positions,
      Lookup<VelocityView> velocities,
      Time time) {
    Pull pull = new Pull(at.x(), at.y(), positions, velocities);
    near.forEachWithin(at.x(), at.y(), SIGHT, pull);
    turn.dx(pull.x() * time.delta());
    turn.dy(pull.y() * time.delta());
  }

  @ForEach(parallel = true)
  static void fly(MutablePosition at, MutableVelocity velocity, TurnView turn, Sky sky, Time time) {
    velocity.addDx(turn.dx());
    velocity.addDy(turn.dy());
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
