package dev.colonnade.tests.synccheck;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static dev.colonnade.tests.support.Refusals.assertNullRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Difference;
import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.SyncCheck;
import dev.colonnade.tests.support.Rendezvous;
import dev.colonnade.tests.support.WorldTest;
import dev.colonnade.tests.synccheck.Game.*;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SyncCheckTest extends WorldTest<Game> {
  static final int CROWD = 4_000;

  private Entity hero;

  SyncCheckTest() {
    super(Game.class);
  }

  @BeforeEach
  void prepare() {
    Game.COUNTER.set(0);
    hero = fill(world);
  }

  private static Entity fill(Game game) {
    game.systems().disable(Faults.class);
    game.systems().disable(Remembering.class);
    return game.spawn(new Position(0), new Health(0), new Scratch(0));
  }

  private String check(String... faults) {
    Stream.of(faults).forEach(world.systems()::enable);
    return failure(world::tick);
  }

  private String failure(Runnable step) {
    SyncCheck.Result result = SyncCheck.run(world, 5, step);
    assertThat(result.matches()).isFalse();
    assertThat(result.differences()).isNotEmpty();
    return result.toString();
  }

  private static String opening(String culprit, String difference) {
    return "Step 1 differs after a rollback, first in " + culprit + ":\n  " + difference;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aSoundWorldMatchesAndEndsAsIfItHadOnlyStepped(int threads) {
    Game checked = open(builder().threads(threads));
    fill(checked);

    SyncCheck.Result result = SyncCheck.run(checked, 10, checked::tick);

    assertThat(result.toString()).isEqualTo("All 10 steps give the same state after a rollback.");
    assertThat(result.matches()).isTrue();
    assertThat(result.steps()).isEqualTo(10);
    assertThat(result.differences()).isEmpty();
    checked.tick();
    for (int step = 0; step < 11; step++) {
      world.tick();
    }
    assertThat(Difference.between(checked, world)).isEmpty();
    assertThat(checked.select()).containsExactlyElementsIn(world.select()).inOrder();
  }

  @Test
  void aRandomResourceIsNamed() {
    String text = check("Faults.gamble");

    assertThat(text)
        .startsWith(opening("Faults.gamble", "Entity 0v1 Health.points: 985 against 588"));
    assertThat(text).contains("a rollback does not restore: Luck.");
    assertThat(text).contains("a static field");
  }

  @Test
  void aStaticCounterIsNamedInTheStepThatFirstUsesIt() {
    world.systems().enable("Faults.count");

    SyncCheck.Result result = SyncCheck.run(world, 5, world::tick);

    assertThat(result.steps()).isEqualTo(3);
    assertThat(result.toString())
        .startsWith(
            "Step 3 differs after a rollback, first in Faults.count:\n"
                + "  Entity 0v1 Health.points: 1 against 2\nLook for");
    assertThat(result.differences().stream().map(Difference::name))
        .containsExactly("Health", "Position");
  }

  @Test
  void aListInAnInstanceIsNamedThoughNoLaterRunWouldDiffer() {
    String text = check("Remembering.greet");

    assertThat(text)
        .startsWith(opening("Remembering.greet", "Entity 0v1 Health.points: 5 against 0"));
    assertThat(text).contains("a rollback does not restore: Remembering.");
  }

  @Test
  void aDifferenceThatLeavesNoTraceIsNoDesync() {
    world.systems().enable("Faults.scribble");
    world.systems().enable("Faults.wipe");

    assertThat(SyncCheck.run(world, 3, world::tick).matches()).isTrue();
  }

  @Test
  void aDifferenceThatIsPassedOnAndOverwrittenIsNamedAtBothEnds() {
    String text = check("Faults.scribble", "Faults.passOn", "Faults.wipe");

    assertThat(text)
        .startsWith(opening("Faults.scribble", "Entity 0v1 Scratch.value: 1 against 2"));
    assertThat(text).contains("differs first in Faults.passOn:\n  Entity 0v1 Health.points: 1 ");
  }

  @Test
  void aFieldThatIsRepairedAndSpoiltAgainNamesTheLastSystemToo() {
    assertThat(check("Faults.scribble", "Faults.wipe", "Faults.scribbleAgain"))
        .contains("What lasts differs first in Faults.scribbleAgain:");
  }

  @Test
  void commandsCountForTheirSystem() {
    assertThat(check("Faults.spawnSometimes"))
        .startsWith(
            opening("Faults.spawnSometimes", "Entity 2v1: absent against {Spark[heat=77]}"));
  }

  @Test
  void lateCommandsCountForTheirSystem() {
    assertThat(check("Faults.healLate"))
        .startsWith(opening("the late commands of Faults.healLate", "Entity 0v1 Health.points"));
  }

  @Test
  void aHookCountsForTheSystemThatFiredIt() {
    assertThat(check("Faults.curse"))
        .startsWith(opening("Faults.curse", "Resource Score.points: 1 against 2"));
  }

  @Test
  void anEventCountsForItsSender() {
    String text = check("Faults.strike");

    assertThat(text).startsWith(opening("Faults.strike", "Event Hit[0].damage: 1 against 2"));
    assertThat(text).contains("After.tally:\n  Resource Score.points: 1 against 2");
  }

  @Test
  void whatAJobHasCapturedIsFoundInTheStepThatPostedIt() {
    assertThat(check("Faults.postCaptured"))
        .startsWith(
            opening(
                "the work that Faults.postCaptured posted", "Resource Score.points: 2 against 3"));
  }

  @Test
  void aTransientFieldIsFoundOnceItHoldsSomething() {
    world.set(hero, new Cache());

    assertThat(check("Faults.useTransient"))
        .contains("Faults.useTransient:\n  Entity 0v1 Cache.shown: 2 against 1");
  }

  @Test
  void anotherOrderOfIterationIsADesync() {
    world.systems().disable(Before.class);
    List<Entity> crowd = world.spawnMany(6, new Position(0));

    String text =
        failure(
            () -> {
              int first = Game.COUNTER.getAndIncrement();
              world.set(crowd.get(2 + first), new Spark(9));
              world.set(crowd.get(3 - first), new Spark(9));
              world.despawn(crowd.get(first));
              world.despawn(crowd.get(1 - first));
            });

    assertThat(text).contains("(place in the order of iteration)");
  }

  @Test
  void aChangeThatOnlyFiltersSeeIsADesync() {
    assertThat(check("Faults.touch"))
        .startsWith(opening("Faults.touch", "Entity 0v1 Health.(when changed)"));
  }

  @Test
  void aStepMayCallSeveralSchedules() {
    String text =
        failure(
            () -> {
              world.tick();
              world.tick();
              world.draw();
            });

    assertThat(text).startsWith(opening("Drawing.shake", "Entity 0v1 Position.x: 3 against 4"));
  }

  @Test
  void aSystemThatIsRunAloneIsNamed() {
    assertThat(failure(() -> world.systems().run("Faults.gamble", 0))).contains("in Faults.gamble");
  }

  @Test
  void theCallersOwnCodeIsNotBlamedOnASystem() {
    String text =
        failure(
            () -> {
              world.tick();
              world.set(hero, new Health(Game.COUNTER.incrementAndGet()));
            });

    assertThat(text).contains("first in the code that calls the schedules");
  }

  @Test
  void runsThatCallDifferentSystemsSaySo() {
    String text =
        failure(
            () ->
                world
                    .systems()
                    .run(Game.COUNTER.incrementAndGet() == 1 ? "Before.move" : "After.tally", 0));

    assertThat(text).contains("one run went on to Before.move, and the other to After.tally");
  }

  @Test
  void workFromOutsideIsAppliedOnceAndIsNoDesync() {
    world.systems().disable("Before.postGrowth");
    world.post(w -> w.resource(Score.class).points += 1);

    SyncCheck.Result result =
        SyncCheck.run(
            world,
            3,
            () -> {
              if (Game.COUNTER.incrementAndGet() == 1) {
                CompletableFuture.runAsync(
                        () -> world.post(w -> w.resource(Score.class).points += 10))
                    .join();
              }
              world.tick();
              world.post(w -> w.resource(Score.class).points += 100);
            });
    world.tick();

    assertThat(result.matches()).isTrue();
    assertThat(world.resource(Score.class).points).isEqualTo(311);
  }

  @Test
  void aSystemIsNamedInAWorldWithThreads() {
    world = open(builder().threads(3));
    fill(world);

    assertThat(check("Faults.gamble")).contains("first in Faults.gamble");
  }

  @Test
  void whatGoesWrongOnlyOnThreadsIsFound() {
    world = open(builder().threads(2));
    fill(world);
    world.spawnMany(CROWD - 1, new Position(0));
    world.systems().disable(Before.class);
    world.systems().disable(After.class);
    world.resource(Rendezvous.class).expectTwoThreads();

    String text = check("Faults.race");

    assertThat(text).startsWith("Step 1 differs between one thread and several:");
    assertThat(text).contains("Position.x: 1 against 2");
    assertThat(text).contains("written by Faults.race.");
  }

  @Test
  void aWorldThatCannotTakeASnapshotNamesTheFieldAndDoesNotStep() {
    world.set(hero, new Handle(Thread.currentThread()));

    assertBadState(() -> SyncCheck.run(world, 1, world::tick), "Handle.thread", "codec");
    assertThat(world.get(hero, Position.class).x()).isEqualTo(0);
  }

  @Test
  void whatAStepThrowsReachesTheCallerAndEndsTheCheck() {
    Runnable throwsOnFirstAndThirdCall =
        () -> {
          if (Game.COUNTER.incrementAndGet() != 2) {
            throw new ArithmeticException("no luck");
          }
        };

    assertThrows(
        ArithmeticException.class, () -> SyncCheck.run(world, 1, throwsOnFirstAndThirdCall));
    assertBadState(
        () -> SyncCheck.run(world, 1, throwsOnFirstAndThirdCall), "not the first time", "no luck");
    assertThat(SyncCheck.run(world, 1, world::tick).matches()).isTrue();
  }

  @Test
  void badCallsAreRefused() {
    assertBadArgument(() -> SyncCheck.run(world, -1, world::tick), "-1");
    assertNullRefused(() -> SyncCheck.run(world, 1, null), "step");
    assertBadState(
        () -> SyncCheck.run(world, 1, () -> SyncCheck.run(world, 1, world::tick)), "checked");
    Recording recording = Recording.start(world);
    assertBadState(() -> SyncCheck.run(world, 1, world::tick), "recorded", "stop()");
    recording.stop();
  }
}
