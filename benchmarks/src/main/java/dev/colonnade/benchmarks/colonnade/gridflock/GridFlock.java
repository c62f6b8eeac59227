package dev.colonnade.benchmarks.colonnade.gridflock;

import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;

/** The sample flock, with components of its own that nothing indexes. */
@Ecs
public interface GridFlock extends World {
  /** Where a boid is. */
  @Component
  record Position(float x, float y) {}

  /** How it flies. */
  @Component
  record Velocity(float dx, float dy) {}

  /** The square in which the boids fly. */
  @Resource
  record Sky(float side) {}

  /** One boid. */
  @Row
  record Boid(PositionView at) {}

  /** Runs one step. */
  @Schedule(value = GridFlocking.class, fixedHz = 60)
  void tick();
}
