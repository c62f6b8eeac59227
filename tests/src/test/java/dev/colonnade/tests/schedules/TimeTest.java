package dev.colonnade.tests.schedules;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;

import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Every;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.schedules.TimeTest.Clocks;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import org.junit.jupiter.api.Test;

final class TimeTest extends WorldTest<Clocks> {
  record Reading(long tick, float delta, double elapsed) {}

  static final class Clock {
    @Once
    static void read(Time time, Log log) {
      log.add(new Reading(time.tick(), time.delta(), time.elapsed()));
    }
  }

  static final class Alpha {
    @Once
    static void read(Time time, Log log) {
      log.add(time.alpha());
    }
  }

  static final class Periodic {
    @Once
    @Every(seconds = 1)
    static void read(Time time, Log log) {
      log.add(new Reading(time.tick(), time.delta(), time.elapsed()));
    }
  }

  @Ecs
  interface Clocks extends World {
    @Schedule(Clock.class)
    void frame(float delta);

    @Schedule(Clock.class)
    void turn();

    @Schedule(value = Clock.class, fixedHz = 4)
    void fixed(float delta);

    @Schedule(value = Clock.class, fixedHz = 4)
    void fixedOnce();

    @Schedule(value = Clock.class, fixedHz = 4, maxSteps = 2)
    void capped(float delta);

    @Schedule(value = Clock.class, fixedHz = 60)
    void sixty(float delta);

    @Schedule(Alpha.class)
    void draw();

    @Schedule(Periodic.class)
    void periodic(float delta);

    @Schedule(value = Periodic.class, fixedHz = 50)
    void fixedPeriodic();
  }

  TimeTest() {
    super(Clocks.class);
  }

  @Test
  void eachScheduleHasItsOwnClock() {
    world.frame(0.5f);
    world.turn();
    world.frame(0.25f);
    assertThat(logged())
        .containsExactly(
            new Reading(1, 0.5f, 0.5), new Reading(1, 0, 0), new Reading(2, 0.25f, 0.75))
        .inOrder();
  }

  @Test
  void refusedDeltaClearAndSingleRunsLeaveTheClock() {
    world.frame(1);
    assertBadArgument(() -> world.frame(-1));
    world.clear();
    world.systems().run(Clock.class, 5);
    logged();

    world.frame(1);
    assertThat(logged()).containsExactly(new Reading(2, 1, 2));
  }

  @Test
  void fixedScheduleRunsTheWholeStepsThatAreDue() {
    world.fixed(0.125f);
    assertThat(logged()).isEmpty();
    world.fixed(0.5f);
    assertThat(logged())
        .containsExactly(new Reading(1, 0.25f, 0.25), new Reading(2, 0.25f, 0.5))
        .inOrder();
    world.fixed(0.125f);
    assertThat(logged()).containsExactly(new Reading(3, 0.25f, 0.75));
  }

  @Test
  void fixedScheduleWithoutADeltaRunsOneStep() {
    world.fixedOnce();
    assertThat(logged()).containsExactly(new Reading(1, 0.25f, 0.25));
  }

  @Test
  void timePastMaxStepsIsDropped() {
    world.capped(10);
    assertThat(logged()).hasSize(2);
    world.capped(0);
    assertThat(logged()).isEmpty();
    world.capped(0.25f);
    assertThat(logged()).containsExactly(new Reading(3, 0.25f, 0.75));
  }

  @Test
  void maxStepsIsEightByDefaultHoweverLongTheFrame() {
    world.fixed(Float.MAX_VALUE);
    assertThat(logged()).hasSize(8);
    world.draw();
    assertThat((Float) logged().get(0)).isLessThan(1f);
  }

  @Test
  void framesOfOneStepEachRunOneStepEach() {
    for (int frame = 0; frame < 10_000; frame++) {
      world.sixty(1f / 60);
      assertThat(logged()).hasSize(1);
    }
  }

  @Test
  void alphaIsWhatTheLastFixedScheduleLeftOver() {
    world.draw();
    world.fixed(0.125f);
    world.draw();
    world.capped(0.0625f);
    world.draw();
    assertThat(logged()).containsExactly(0f, 0.5f, 0.25f).inOrder();
  }

  @Test
  void everyGetsTheTimeSinceItLastRanAndCarriesItsRemainder() {
    for (int step = 0; step < 4; step++) {
      world.periodic(0.75f);
    }
    assertThat(logged())
        .containsExactly(
            new Reading(2, 1.5f, 1.5), new Reading(3, 0.75f, 2.25), new Reading(4, 0.75f, 3))
        .inOrder();
  }

  @Test
  void everyRunsAtMostOncePerStepAndDoesNotCatchUp() {
    world.periodic(10);
    world.periodic(0.125f);
    world.periodic(0.125f);
    assertThat(logged()).containsExactly(new Reading(1, 10, 10));
  }

  @Test
  void everyKeepsTheBeatOfAFixedSchedule() {
    for (int step = 0; step < 150; step++) {
      world.fixedPeriodic();
    }
    assertThat(logged().stream().map(reading -> ((Reading) reading).tick()))
        .containsExactly(50L, 100L, 150L)
        .inOrder();
  }
}
