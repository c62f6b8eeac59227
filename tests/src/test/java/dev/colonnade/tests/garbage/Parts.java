package dev.colonnade.tests.garbage;

import dev.colonnade.Entity;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Spatial;

/** The components of an {@link Arena}. */
final class Parts {
  private Parts() {}

  @Component
  @Spatial(
      cell = 4,
      fields = {"x", "y"})
  record Position(float x, float y) {}

  @Component
  record Velocity(float dx, float dy) {}

  @Component
  record Health(int points) {}

  @Component
  record Target(Entity entity) {}

  @Component
  record Armour(int plates) {}

  @Component
  record Burning(int damage, float seconds) {}

  @Component
  record Stunned() {}

  @Component(sparse = true)
  record Slowed(float factor) {}
}
