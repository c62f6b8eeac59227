package dev.colonnade.tests.sparse.ordinary;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Exclusive;

/** An earlier version of the ward, in which no component was sparse. */
@Ecs
public interface OrdinaryWard extends World {
  @Component
  record Health(int points) {}

  @Component
  record Stunned() {}

  @Component
  record Poison(int dose) {}

  @Component
  record Grudge(Entity enemy, String reason) {}

  @Component
  enum Element {
    FIRE,
    ICE
  }

  @Exclusive
  sealed interface Mood {}

  @Component
  record Calm() implements Mood {}

  @Component
  record Angry(int level) implements Mood {}
}
