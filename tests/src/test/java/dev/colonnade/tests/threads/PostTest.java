package dev.colonnade.tests.threads;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.World;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.NeedsAssertions;
import dev.colonnade.tests.support.Script;
import dev.colonnade.tests.support.WorldTest;
import dev.colonnade.tests.threads.Components.Left;
import dev.colonnade.tests.threads.Components.Lefts;
import dev.colonnade.tests.threads.Components.Note;
import dev.colonnade.tests.threads.Components.Right;
import dev.colonnade.tests.threads.PostTest.Office;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What other threads may and may not do with a world. */
final class PostTest extends WorldTest<Office> {
  static final class Counting {
    @Once
    static void count(Query<Lefts> lefts, Log log) {
      log.add(lefts.count());
    }
  }

  @Ecs
  interface Office extends World {
    @Schedule({Counting.class, Script.Player.class})
    void step();
  }

  PostTest() {
    super(Office.class);
  }

  private static void onAnotherThread(Runnable work) {
    CountDownLatch done = new CountDownLatch(1);
    AtomicReference<Throwable> failure = new AtomicReference<>();
    Thread thread =
        new Thread(
            () -> {
              work.run();
              done.countDown();
            });
    thread.setUncaughtExceptionHandler(
        (unused, thrown) -> {
          failure.set(thrown);
          done.countDown();
        });
    thread.start();
    Probe.await(done);
    if (failure.get() != null) {
      throw new AssertionError(failure.get());
    }
  }

  @Test
  void postedWorkRunsOnTheSteppingThreadBeforeTheNextStep() {
    Log log = world.resource(Log.class);
    onAnotherThread(
        () ->
            world.post(
                inner -> {
                  inner.spawn(new Left(1));
                  log.add(Thread.currentThread());
                }));
    assertThat(world.entityCount()).isEqualTo(0);
    world.step();
    assertThat(logged()).containsExactly(Thread.currentThread(), 1).inOrder();
  }

  @Test
  void workPostedDuringAStepWaitsForTheNext() {
    script().late(late -> onAnotherThread(() -> world.post(inner -> inner.spawn(new Left(1)))));
    world.step();
    assertThat(world.entityCount()).isEqualTo(0);
    world.step();
    assertThat(logged()).containsExactly(0, 1).inOrder();
  }

  @Test
  void workThatPostsItselfDoesNotStarveTheStep() {
    world.post(
        new Consumer<World>() {
          @Override
          public void accept(World inner) {
            inner.spawn(new Left(1));
            if (inner.entityCount() < 100) {
              inner.post(this);
            }
          }
        });
    world.step();
    world.step();
    assertThat(logged()).containsExactly(1, 2).inOrder();
  }

  @Test
  void throwingWorkLosesNoOther() {
    world.post(
        inner -> {
          throw new ArithmeticException();
        });
    world.post(inner -> inner.spawn(new Left(1)));
    assertThrows(ArithmeticException.class, world::step);
    world.step();
    assertThat(world.entityCount()).isEqualTo(1);
  }

  @Test
  void fourThreadsPostWhileTheWorldStepsAndNoJobIsLost() throws InterruptedException {
    int jobs = 100_000;
    Office busy = open(builder().threads(2));
    List<Entity> counters = busy.spawnMany(4, new Right(0));
    List<Thread> posters =
        counters.stream()
            .map(
                counter ->
                    new Thread(
                        () -> {
                          for (int job = 0; job < jobs; job++) {
                            int number = job;
                            // Counts only jobs that arrive in order.
                            busy.post(
                                inner -> {
                                  if (inner.get(counter, Right.class).value() == number) {
                                    inner.set(counter, new Right(number + 1));
                                  }
                                });
                          }
                        }))
            .toList();

    posters.forEach(Thread::start);
    for (Thread poster : posters) {
      while (poster.isAlive()) {
        busy.step();
        poster.join(1);
      }
    }
    busy.step();

    assertThat(counters.stream().map(counter -> busy.get(counter, Right.class).value()))
        .containsExactly(jobs, jobs, jobs, jobs);
  }

  @Test
  @NeedsAssertions
  void foreignThreadIsRefusedDuringAStep() {
    Entity entity = world.spawn(new Left(1));
    List<Executable> uses =
        List.of(
            () -> world.get(entity, Left.class),
            () -> world.isAlive(entity),
            () -> world.spawn(),
            () -> world.set(entity, new Left(2)),
            () -> world.select(Left.class).count(),
            () -> world.send(new Note(1)),
            world::checksum,
            world::step);
    script()
        .direct(
            inner ->
                onAnotherThread(
                    () -> {
                      for (Executable use : uses) {
                        assertThat(assertThrows(Throwable.class, use))
                            .hasMessageThat()
                            .contains("post");
                      }
                    }));
    world.step();

    assertThat(world.select(Left.class)).containsExactly(entity);
  }

  @Test
  void worldMayChangeHandsBetweenSteps() {
    world.step();
    onAnotherThread(
        () -> {
          world.spawn(new Left(1));
          world.step();
        });
    world.step();
    assertThat(logged()).containsExactly(0, 1, 1).inOrder();
  }
}
