package dev.colonnade.benchmarks.gamesuite.colonnade;

import dev.colonnade.Entity;
import dev.colonnade.annotations.Component;

/** The eight components of an actor, which have twenty fields. */
final class Components {
  private Components() {}

  @Component
  record Position(float x, float y) {}

  @Component
  record Velocity(float dx, float dy) {}

  @Component
  record Offset(float x, float y) {}

  @Component
  record Identity(int seat, int generation) {}

  @Component
  record Timers(int life, int untilEffect, int effectsGained) {}

  @Component
  record Target(Entity entity, float aimX, float aimY) {}

  @Component
  record Sprite(String image, int layer, float scale) {}

  @Component
  record Stats(int health, int armour, float stamina) {}
}
