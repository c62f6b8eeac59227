package dev.colonnade.harness;

import dev.colonnade.World;
import dev.colonnade.WorldBuilder;

/**
 * A world to measure: how to fill it, and what one step is.
 *
 * <p>An implementation needs a constructor without parameters, because each layout runs in a JVM of
 * its own. It must do the same every time: seed its random numbers, and read no clock.
 *
 * @param <W> the {@code @Ecs} interface
 */
public interface Scenario<W extends World> {
  /** The builder of the chunk layout: {@code ChunkedGame.builder()}. */
  WorldBuilder<W> chunked();

  /** The builder of the aggregation layout: {@code AggregatedGame.builder()}. */
  WorldBuilder<W> aggregated();

  /** Builds the world and fills it with about this many entities. This is not timed. */
  W populate(WorldBuilder<W> builder, int entities);

  /** Runs one step. */
  void step(W world);
}
