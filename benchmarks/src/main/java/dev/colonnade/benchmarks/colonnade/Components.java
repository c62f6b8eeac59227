package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Entity;
import dev.colonnade.annotations.Component;

/** The game's components. */
final class Components {
  private Components() {}

  @Component
  record Position(float x, float y) {}

  @Component
  record Velocity(float dx, float dy) {}

  @Component
  record Health(int points) {}

  @Component
  record Burning(int damage) {}

  @Component(sparse = true)
  record Frozen(float depth) {}

  @Component
  record Mass(float weight) {}

  @Component
  record Cooldown(int ticks, int rounds) {}

  /** Watched by a system, so that every world here tracks changes to something. */
  @Component
  record Score(int points) {}

  @Component
  record Rank(int level) {}

  @Component
  record Leader(Entity entity) {}
}
