package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.World;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.benchmarks.colonnade.fillers.Fillers;

/** One world for every workload, with a schedule for each. */
@Ecs(include = {Components.Leader.class, Fillers.Filler0.class})
public interface Arena extends World {
  @Schedule(GameSystems.Motion.class)
  void move(float delta);

  @Schedule({GameSystems.Gravity.class, GameSystems.Motion.class, GameSystems.Life.class})
  void frame(float delta);

  @Schedule(GameSystems.Wildfire.class)
  void wildfire(float delta);

  @Schedule(FeatureSystems.RankChanged.class)
  void rankChanged();

  @Schedule(FeatureSystems.RankAll.class)
  void rankAll();

  @Schedule(FeatureSystems.Orbit.class)
  void orbit(float delta);

  @Schedule({FeatureSystems.ParallelMotion.class, GameSystems.Life.class})
  void parallelFrame(float delta);

  @Schedule(FeatureSystems.Follow.class)
  void follow(float delta);

  @Schedule(FeatureSystems.UnfrozenMotion.class)
  void moveUnfrozen(float delta);

  @Schedule(FeatureSystems.ChunkMotion.class)
  void moveChunks(float delta);

  @Schedule({GameSystems.Motion.class, FeatureSystems.DepthOrder.class})
  void moveAndSort(float delta);
}
