package dev.colonnade.tests.quickstart;

import dev.colonnade.World;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Schedule;

@Ecs
interface Game extends World {
  @Schedule(Motion.class)
  void update(float delta);
}
