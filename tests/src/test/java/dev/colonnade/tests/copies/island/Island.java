package dev.colonnade.tests.copies.island;

import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.copies.harbour.Boat;
import dev.colonnade.tests.support.Script;

/** A world that shares one component with the realm, and lacks the rest. */
@Ecs(include = Boat.class)
public interface Island extends World {
  @Schedule(Script.Player.class)
  void play();

  /** Only its name is that of the realm's component. */
  @Component
  record Health(int points) {}
}
