package dev.colonnade.tests.unborn;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Script;
import dev.colonnade.tests.support.WorldTest;
import dev.colonnade.tests.unborn.UnbornEntityTest.Range;
import org.junit.jupiter.api.Test;

/** A hook can meet the handle of an entity whose spawn is still queued. */
final class UnbornEntityTest extends WorldTest<Range> {
  @Component
  static final class Hunter {
    Entity prey = Entity.NONE;
  }

  static final class Hunts {
    @OnRemove(Hunter.class)
    static void strike(Hunter hunter, Commands commands) {
      commands.despawn(hunter.prey);
    }
  }

  @Ecs(hooks = Hunts.class)
  interface Range extends World {
    @Schedule(Script.Player.class)
    void step();
  }

  UnbornEntityTest() {
    super(Range.class);
  }

  @Test
  void despawnThatCameBeforeTheSpawnDoesNotCountAsQueued() {
    Hunter hunter = new Hunter();
    Entity owner = world.spawn(hunter);
    script()
        .commands(
            commands -> {
              commands.despawn(owner);
              hunter.prey = commands.spawn();
            });
    world.step();
    assertThat(world.isAlive(hunter.prey)).isTrue();

    script().commands(commands -> assertThat(commands.despawn(hunter.prey)).isTrue());
    world.step();

    assertThat(world.isAlive(hunter.prey)).isFalse();
  }
}
