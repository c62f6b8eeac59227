package dev.colonnade.tests.oneframe;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.tests.oneframe.OneFrameTest.Flashes;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Script;
import dev.colonnade.tests.support.WorldTest;
import org.junit.jupiter.api.Test;

final class OneFrameTest extends WorldTest<Flashes> {
  @Component(oneFrame = true)
  record Hit(int damage) {}

  @Component(oneFrame = true)
  record Jumped() {}

  @Component
  record Solid() {}

  static final class Reacting {
    @ForEach
    static void hit(Hit hit, Log log) {
      log.add(hit);
    }

    @OnRemove(Hit.class)
    static void over(Log log) {
      log.add("over");
    }
  }

  static final class Jumping {
    @ForEach
    @With(Jumped.class)
    static void jump(Log log) {
      log.add("jump");
    }
  }

  @Ecs
  interface Flashes extends World {
    @Schedule({Script.Player.class, Reacting.class})
    void react();

    @Schedule(value = Jumping.class, fixedHz = 4)
    void simulate(float delta);

    @Schedule(Script.Player.class)
    void unrelated();
  }

  OneFrameTest() {
    super(Flashes.class);
  }

  @Test
  void isRemovedAfterOneStepWithItsHook() {
    Entity entity = world.spawn(new Hit(1), new Solid());
    world.react();
    world.react();

    assertThat(logged()).containsExactly(new Hit(1), "over").inOrder();
    assertThat(world.select(Solid.class).without(Hit.class)).containsExactly(entity);
  }

  @Test
  void outlivesSchedulesThatDoNotNameIt() {
    Entity entity = world.spawn(new Hit(1));
    world.unrelated();
    world.simulate(1);
    assertThat(world.has(entity, Hit.class)).isTrue();
  }

  @Test
  void waitsForAFixedStepAndIsSeenByOnlyOne() {
    world.spawn(new Jumped());
    world.simulate(0.125f);
    assertThat(logged()).isEmpty();
    world.simulate(1);
    assertThat(logged()).containsExactly("jump");
  }

  @Test
  void setByCommandsItLastsForTheRestOfTheStep() {
    Entity entity = world.spawn();
    script().commands(commands -> commands.set(entity, new Hit(1)));
    world.react();
    assertThat(logged()).containsExactly(new Hit(1), "over").inOrder();
  }

  @Test
  void setByLateCommandsItLastsForTheNextStep() {
    Entity entity = world.spawn(new Hit(1));
    script().late(late -> late.set(entity, new Hit(2)));
    world.react();
    world.react();
    assertThat(logged()).containsExactly(new Hit(1), "over", new Hit(2), "over").inOrder();
  }

  @Test
  void goesFromDisabledEntitiesToo() {
    Entity entity = world.spawn(new Jumped(), new Disabled());
    world.simulate(0.25f);
    assertThat(world.has(entity, Jumped.class)).isFalse();
  }
}
