package dev.colonnade.samples.flock;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import java.util.function.Consumer;

/** Adds up how the neighbours of one boid draw it on. */
final class Pull implements Consumer<Entity> {
  private static final float SEPARATION = 6;
  private static final float ALIGNMENT = 4;
  private static final float COHESION = 1;
  private static final float SIGHT = Flocking.SIGHT;

  // Neighbours add up in integers of this many parts, since float sums depend on their order, and
  // that on entity ids.
  private static final float PARTS = 256;

  private final float ownX;
  private final float ownY;
  private final Lookup<PositionView> positions;
  private final Lookup<VelocityView> velocities;
  private int seen;
  private long sumX;
  private long sumY;

  Pull(float ownX, float ownY, Lookup<PositionView> positions, Lookup<VelocityView> velocities) {
    this.ownX = ownX;
    this.ownY = ownY;
    this.positions = positions;
    this.velocities = velocities;
  }

  @Override
  public void accept(Entity neighbour) {
    PositionView at = positions.get(neighbour);
    float dx = at.x() - ownX;
    float dy = at.y() - ownY;
    float squared = dx * dx + dy * dy;
    if (squared > 0 && squared < SIGHT * SIGHT) {
      VelocityView velocity = velocities.get(neighbour);
      float attraction = COHESION - SEPARATION * SIGHT * SIGHT / (squared + SIGHT);
      sumX += (long) (PARTS * (attraction * dx + ALIGNMENT * velocity.dx()));
      sumY += (long) (PARTS * (attraction * dy + ALIGNMENT * velocity.dy()));
      seen++;
    }
  }

  float x() {
    return seen == 0 ? 0 : sumX / PARTS / seen;
  }

  float y() {
    return seen == 0 ? 0 : sumY / PARTS / seen;
  }
}
