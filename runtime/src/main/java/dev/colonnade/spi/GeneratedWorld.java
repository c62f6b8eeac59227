package dev.colonnade.spi;

import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.internal.world.BaseWorld;
import dev.colonnade.internal.world.BaseWorldBuilder;
import java.util.function.Function;

/** The base of both generated worlds, which add only their schedule methods. */
@SuppressWarnings("exports") // Its superclass is reached only through the methods of World.
public abstract class GeneratedWorld extends BaseWorld {
  /** Takes the builder that {@link #newBuilder} made. */
  protected GeneratedWorld(WorldBuilder<?> builder) {
    super(builder);
  }

  /** A builder for one layout of a world. */
  protected static <W extends World> WorldBuilder<W> newBuilder(
      WorldDefinition definition, Layout layout, Function<WorldBuilder<W>, W> constructor) {
    if (layout == Layout.AGGREGATED) {
      definition.checkAggregationCode();
    }
    return new BaseWorldBuilder<>(definition, layout, constructor);
  }

  /** Calls a schedule that takes a delta. */
  protected final void runSchedule(int schedule, float delta) {
    schedulerOf(this).call(schedule, delta);
  }

  /** Calls a schedule that takes nothing. */
  protected final void runSchedule(int schedule) {
    schedulerOf(this).call(schedule);
  }
}
