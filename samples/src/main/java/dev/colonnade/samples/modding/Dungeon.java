package dev.colonnade.samples.modding;

import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;

/** The game as it ships. It knows nothing of mods. */
@Ecs
interface Dungeon extends World {
  @Component
  record Health(int points) {}

  @Component
  record Name(String text) {}

  @Component
  record Poisoned() {}

  /** The game's only rule. */
  final class Poison {
    private Poison() {}

    @ForEach
    @With(Poisoned.class)
    static void hurt(MutableHealth health) {
      health.addPoints(-1);
    }
  }

  @Schedule(Poison.class)
  void turn();
}
