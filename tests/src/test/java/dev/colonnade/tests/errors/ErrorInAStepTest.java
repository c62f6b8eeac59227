package dev.colonnade.tests.errors;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.tests.support.ForkedJvm;
import dev.colonnade.tests.support.ForksJvm;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.Layout;
import dev.colonnade.tests.support.Rendezvous;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever error ends a step, the caller gets it and the world stays usable. */
final class ErrorInAStepTest extends WorldTest<Factory> {
  private static final int SMALL_STACK = 256 * 1024;

  ErrorInAStepTest() {
    super(Factory.class);
  }

  @AfterEach
  void disarm() {
    Factory.Trap.place = null;
  }

  @ParameterizedTest
  @EnumSource(Factory.Place.class)
  void errorInTheUsersCode(Factory.Place place) {
    for (int threads : List.of(1, 3)) {
      Factory factory = filled(threads);
      failAt(place, factory, StackOverflowError.class, ErrorInAStepTest::recurse);
      failAt(
          place,
          factory,
          OutOfMemoryError.class,
          () -> {
            throw new OutOfMemoryError();
          });
    }
  }

  @Test
  void endlessRecursionThatCommandsAndPostsOnItsWay() {
    Factory factory = filled(1);
    for (int round = 0; round < 5; round++) {
      assertThrows(StackOverflowError.class, factory::runAway);
      factory.checkUsable();
    }
  }

  @Test
  void endlessRecursionThatChangesTheWorldOnItsWay() {
    for (int round = 0; round < 8; round++) {
      Factory factory = filled(1);
      assertThrows(StackOverflowError.class, factory::runAwayDirectly);
      Internals.checkInvariants(factory);
      factory.clear();
      factory.fill();
      factory.checkUsable();
    }
  }

  @Test
  void overflowOnAWorker() {
    Factory factory = filled(3);
    Rendezvous rendezvous = new Rendezvous();
    rendezvous.expectTwoThreads();
    Thread caller = Thread.currentThread();
    List<Entity> extra = factory.spawnMany(5_000, new Factory.Part(1));
    Factory.Trap.failure =
        () -> {
          rendezvous.arrive();
          if (!Thread.currentThread().equals(caller)) {
            recurse();
          }
        };
    Factory.Trap.place = Factory.Place.PARALLEL_SYSTEM;
    assertThrows(StackOverflowError.class, factory::work);

    disarm();
    extra.forEach(factory::despawn);
    factory.checkUsable();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void stepsAtEveryDepthNearTheEndOfTheStack(int threads) throws Exception {
    Factory factory = filled(threads);
    for (Runnable step : List.<Runnable>of(factory::toggle, factory::view, factory::work)) {
      // A schedule's early calls ask for more stack than the rest.
      for (int call = 0; call < 100; call++) {
        step.run();
      }
      climb(factory, step);
      factory.checkUsable();
    }
  }

  /** There, each class is first loaded, and each lambda first linked, near the end of the stack. */
  @Test
  @ForksJvm
  void firstStepsOfAJvmAtEveryDepth() throws Exception {
    assertThat(ForkedJvm.output(List.of(), FirstSteps.class, layout.name()).strip())
        .isEqualTo("usable");
  }

  static final class FirstSteps {
    private FirstSteps() {}

    public static void main(String[] arguments) throws Exception {
      try (Factory factory =
          Layout.valueOf(arguments[0]).builder(Factory.class).threads(3).build()) {
        factory.fill();
        climb(factory, factory::work);
        climb(factory, () -> factory.systems().run(Factory.Changing.class, 0));
        factory.checkUsable();
      }
      System.out.println("usable");
    }
  }

  private Factory filled(int threads) {
    Factory factory = open(builder().threads(threads));
    factory.fill();
    return factory;
  }

  private void failAt(
      Factory.Place place, Factory factory, Class<? extends Error> error, Runnable failure) {
    factory.work();
    Factory.Trap.failure = failure;
    Factory.Trap.place = place;
    assertThrows(error, factory::work);
    disarm();
    factory.checkUsable();
  }

  private static void recurse() {
    if (Factory.Trap.place != null) {
      recurse();
    }
  }

  private static void climb(Factory factory, Runnable step) throws Exception {
    // This leaves gaps for the first step to close.
    factory.spawnMany(20, new Factory.Spark(9)).subList(0, 10).forEach(factory::despawn);
    Climb climb = new Climb(step);
    FutureTask<Void> task = new FutureTask<>(climb::fromTheEnd, null);
    new Thread(null, task, "small stack", SMALL_STACK).start();
    task.get();
    Internals.checkInvariants(factory);
    assertThat(climb.overflows).isGreaterThan(0);
    assertThat(climb.successesInARow).isEqualTo(Climb.ENOUGH);
  }

  /** Goes to the end of the stack, and tries a step at each frame of the way back. */
  private static final class Climb {
    static final int ENOUGH = 100;

    private final Runnable step;
    int overflows;
    int successesInARow;

    Climb(Runnable step) {
      this.step = step;
    }

    void fromTheEnd() {
      try {
        if (overflows == 0) {
          fromTheEnd();
        }
      } catch (StackOverflowError theEnd) {
        successesInARow = 0;
      }
      if (successesInARow < ENOUGH) {
        try {
          step.run();
          successesInARow++;
        } catch (StackOverflowError expected) {
          overflows++;
          successesInARow = 0;
        }
      }
    }
  }
}
