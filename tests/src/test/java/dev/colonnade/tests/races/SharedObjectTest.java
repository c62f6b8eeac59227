package dev.colonnade.tests.races;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.FromParent;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Rendezvous;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Objects that several entities or readers reach are written in the order of one thread. */
final class SharedObjectTest extends WorldTest<SharedObjectTest.Harbour> {
  private static final int MANY = 20_000;

  @Component
  static final class Manifest {
    final List<Integer> weights = new ArrayList<>();
  }

  @Component
  record Crate(int weight) {}

  @Event
  record Inspection(List<Integer> weights) {}

  @Event
  record Attack(AtomicBoolean cancelled) {}

  static final class Loading {
    @ForEach(parallel = true)
    static void list(Crate crate, @FromParent Manifest ship) {
      ship.weights.add(crate.weight());
    }

    @ForEach(parallel = true)
    static void inspect(Crate crate, EventReader<Inspection> inspections) {
      inspections.forEach(inspection -> inspection.weights().add(crate.weight()));
    }
  }

  static final class Fight {
    @Once
    static void shield(EventReader<Attack> attacks, @Read Latch hurtStarted) {
      hurtStarted.waitBriefly();
      attacks.forEach(attack -> attack.cancelled().set(true));
    }

    @Once
    static void hurt(@Read EventReader<Attack> attacks, Log log, @Read Latch started) {
      attacks.forEach(attack -> log.add(attack.cancelled().get()));
      started.opened.countDown();
    }
  }

  static final class Watching {
    @ForEach(parallel = true)
    static void watch(
        Crate crate,
        @Read @FromParent Manifest ship,
        @Read EventReader<Attack> attacks,
        @Read Rendezvous rendezvous) {
      rendezvous.arrive();
    }
  }

  /** Gives a system that wrongly overlaps the time to overtake. */
  @Resource(saved = false)
  static final class Latch {
    final CountDownLatch opened = new CountDownLatch(1);

    void waitBriefly() {
      try {
        assertWithMessage("overtaken").that(opened.await(100, TimeUnit.MILLISECONDS)).isFalse();
      } catch (InterruptedException e) {
        throw new AssertionError(e);
      }
    }
  }

  @Ecs
  interface Harbour extends World {
    @Schedule(Loading.class)
    void stow();

    @Schedule(Fight.class)
    void fight();

    @Schedule(Watching.class)
    void watch();
  }

  SharedObjectTest() {
    super(Harbour.class);
  }

  @Override
  protected WorldBuilder<Harbour> builder() {
    return super.builder().threads(4);
  }

  @Test
  void parallelSystemWritesItsParentAndItsEventsAsOnOneThread() {
    Manifest manifest = launchShip();
    Inspection inspection = new Inspection(new ArrayList<>());
    List<Integer> expected = new ArrayList<>();
    for (int step = 0; step < 10; step++) {
      world.send(inspection);
      world.stow();
      IntStream.range(0, MANY).forEach(expected::add);
    }

    assertThat(manifest.weights.equals(expected)).isTrue();
    assertThat(inspection.weights().equals(expected)).isTrue();
  }

  @Test
  void laterReaderSeesWhatAnEarlierOneDidToTheEvent() {
    world.send(new Attack(new AtomicBoolean()));
    world.fight();

    assertThat(logged()).containsExactly(true);
  }

  @Test
  void systemThatOnlyReadsThemIsStillSplit() {
    launchShip();
    world.resource(Rendezvous.class).expectTwoThreads();
    world.watch();

    assertThat(world.resource(Rendezvous.class).twoThreadsMet()).isTrue();
  }

  private Manifest launchShip() {
    Manifest manifest = new Manifest();
    Entity ship = world.spawn(manifest);
    for (int weight = 0; weight < MANY; weight++) {
      world.setParent(world.spawn(new Crate(weight)), ship);
    }
    return manifest;
  }
}
