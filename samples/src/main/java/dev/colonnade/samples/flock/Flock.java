package dev.colonnade.samples.flock;

import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.Spatial;
import java.util.Random;

/**
 * Boids that keep apart, match their neighbours' velocity and move toward them. The result is the
 * same on any number of threads.
 */
@Ecs
public interface Flock extends World {
  /** The sky has this much room for each boid. */
  double AREA_PER_BOID = 400;

  /** Where a boid is. */
  @Component
  @Spatial(
      cell = Flocking.SIGHT,
      fields = {"x", "y"})
  record Position(float x, float y) {}

  /** How it flies. */
  @Component
  record Velocity(float dx, float dy) {}

  /** What its neighbours add to its velocity in this step. */
  @Component
  record Turn(float dx, float dy) {}

  /** The square in which the boids fly. Leaving it on one side is entering it on the other. */
  @Resource
  record Sky(float side) {}

  /** Runs one step. */
  @Schedule(value = Flocking.class, fixedHz = 60)
  void tick();

  /** Builds a world with boids all over a sky that grows with their number. */
  static Flock start(WorldBuilder<Flock> builder, int boids) {
    float side = (float) Math.sqrt(boids * AREA_PER_BOID);
    Flock flock = builder.resource(new Sky(side)).build();
    Random random = new Random(1);
    flock.spawnEach(
        boids,
        i ->
            new Object[] {
              new Position(random.nextFloat() * side, random.nextFloat() * side),
              new Velocity(random.nextFloat() * 100 - 50, random.nextFloat() * 100 - 50),
              new Turn(0, 0)
            });
    return flock;
  }
}
