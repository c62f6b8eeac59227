package dev.colonnade.tests.direct;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.EventWriter;
import dev.colonnade.Query;
import dev.colonnade.World;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.direct.DirectSystemTest.Yard;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import org.junit.jupiter.api.Test;

/** Systems that take the world, whose changes happen at once and outlast a failure. */
final class DirectSystemTest extends WorldTest<Yard> {
  @Component
  record Crate(int weight) {}

  @Event
  record Broken(int weight) {}

  @Row
  @Changed(Crate.class)
  record ChangedCrate(Crate crate) {}

  @Resource(saved = false)
  static final class Job {
    Runnable work = () -> {};
  }

  static final class Handling {
    @Once
    static void handle(
        World world, Query<ChangedCrate> changed, EventWriter<Broken> broken, Job job, Log log) {
      Runnable work = job.work;
      job.work = () -> {};
      work.run();
      changed.forEach(row -> log.add(row.crate()));
    }

    @Once
    static void hear(EventReader<Broken> broken, Log log) {
      broken.forEach(log::add);
    }

    @OnRemove(Crate.class)
    static void report(Crate crate, EventWriter<Broken> broken) {
      broken.send(new Broken(crate.weight()));
    }
  }

  @Ecs
  interface Yard extends World {
    @Schedule(Handling.class)
    void step();
  }

  DirectSystemTest() {
    super(Yard.class);
  }

  @Test
  void ownSpawnIsSeenOnceInTheNextRun() {
    world.spawn(new Crate(1));

    stepWith(() -> world.spawn(new Crate(2)));
    assertThat(logged()).containsExactly(new Crate(1));

    world.step();
    assertThat(logged()).containsExactly(new Crate(2));
  }

  @Test
  void newcomerInTheSlotOfAChangedEntityWaitsForTheNextRun() {
    Entity first = world.spawn(new Crate(1));
    world.spawn(new Crate(2));

    stepWith(
        () -> {
          world.despawn(first);
          world.spawn(new Crate(3));
        });
    assertThat(logged()).containsExactly(new Crate(2), new Broken(1));

    world.step();
    assertThat(logged()).containsExactly(new Crate(3));
  }

  @Test
  void hooksEventOutlastsAFailureAsTheDespawnDoes() {
    Entity crate = world.spawn(new Crate(1));

    failAfter(() -> world.despawn(crate));
    world.step();

    assertThat(logged()).containsExactly(new Broken(1));
  }

  @Test
  void readerEnabledJustBeforeAFailureMissesNoLaterEvent() {
    world.systems().disable("Handling.hear");

    failAfter(
        () -> {
          world.send(new Broken(1));
          world.systems().enable("Handling.hear");
        });
    world.send(new Broken(2));
    world.step();

    assertThat(logged()).containsExactly(new Broken(2));
  }

  private void stepWith(Runnable work) {
    world.resource(Job.class).work = work;
    world.step();
  }

  private void failAfter(Runnable work) {
    assertThrows(
        ArithmeticException.class,
        () ->
            stepWith(
                () -> {
                  work.run();
                  throw new ArithmeticException();
                }));
  }
}
