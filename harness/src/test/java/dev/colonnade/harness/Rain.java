package dev.colonnade.harness;

import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;

/** A scenario as a user would write it. The manual shows this file. */
final class Rain implements Scenario<Rain.Sky> {
  @Component
  record Height(float metres) {}

  static final class Weather {
    @ForEach
    static void fall(MutableHeight height, Time time) {
      height.addMetres(-9 * time.delta());
    }
  }

  @Ecs
  interface Sky extends World {
    @Schedule(Weather.class)
    void update(float delta);
  }

  @Override
  public WorldBuilder<Sky> chunked() {
    return ChunkedSky.builder();
  }

  @Override
  public WorldBuilder<Sky> aggregated() {
    return AggregatedSky.builder();
  }

  @Override
  public Sky populate(WorldBuilder<Sky> builder, int entities) {
    Sky sky = builder.build();
    sky.spawnEach(entities, i -> new Object[] {new Height(i)});
    return sky;
  }

  @Override
  public void step(Sky sky) {
    sky.update(1f / 60);
  }
}
