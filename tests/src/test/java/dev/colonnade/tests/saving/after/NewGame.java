package dev.colonnade.tests.saving.after;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Exclusive;
import dev.colonnade.annotations.FormerName;
import dev.colonnade.annotations.Resource;

/** {@code OldGame} after a refactoring. */
@Ecs
public interface NewGame extends World {
  record Point(@FormerName("x") float across, float y) {}

  enum Element {
    LIGHTNING,
    @FormerName("ICE")
    FROST,
    FIRE
  }

  @Component
  @FormerName("Life")
  record Health(
      float regen, @FormerName("hp") int points, int shield, String name, Entity healer) {}

  @Component
  record Stats(int level, long gold, double speed, long rank, Float luck) {}

  @Component
  record Place(@FormerName("at") Point where) {}

  @Component
  record Spell(Element element) {}

  @Component
  enum Side {
    @FormerName("EVIL")
    DARK,
    GOOD
  }

  @Component
  record Wide(int count, float ratio, Entity owner, int maybe) {}

  @Exclusive
  interface Gait {}

  @Component
  record Walking() implements Gait {}

  @Component
  record Flying() implements Gait {}

  @Resource
  @FormerName("Settings")
  record Options(boolean muted, long volume) {}
}
