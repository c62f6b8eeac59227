package dev.colonnade.tests.saving.before;

import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Resource;

/** A program before a refactoring. {@code NewGame} is the same one after it. */
@Ecs
public interface OldGame extends World {
  record Point(float x, float y) {}

  enum Element {
    FIRE,
    ICE,
    ACID
  }

  @Component
  record Life(int hp, float regen) {}

  @Component
  record Stats(byte level, int gold, float speed, Integer rank, int luck) {}

  @Component
  record Place(Point at) {}

  @Component
  record Spell(Element element) {}

  @Component
  enum Side {
    GOOD,
    EVIL,
    NEUTRAL
  }

  @Component
  record Wide(long count, double ratio, String note, int owner, Integer maybe) {}

  @Component
  record Obsolete() {}

  @Component
  record Walking() {}

  @Component
  record Flying() {}

  @Resource
  record Settings(int volume) {}

  @Resource
  record Weather(int wind) {}
}
