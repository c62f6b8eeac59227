package dev.colonnade.tests.model;

import static com.google.common.truth.Truth.assertWithMessage;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;

import dev.colonnade.WorldBuilder;
import dev.colonnade.tests.model.Checkpoint.Medium;
import dev.colonnade.tests.model.Components.Level;
import dev.colonnade.tests.model.Components.Mark;
import dev.colonnade.tests.model.Components.Subject;
import dev.colonnade.tests.model.Components.Token;
import dev.colonnade.tests.support.Rendezvous;
import dev.colonnade.tests.support.WorldTest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays seeded random operations on a world and on a plain model, which must agree throughout. */
final class RandomOperationsTest extends WorldTest<Subject> {
  private static final int OPERATIONS_BETWEEN_RETURNS = 20;

  RandomOperationsTest() {
    super(Subject.class);
  }

  @Override
  protected WorldBuilder<Subject> builder() {
    return super.builder().codec(Token.class, new TokenCodec());
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "2, 1", "3, 1", "4, 1", "5, 1", "6, 1", "7, 2", "8, 4"})
  void smallWorldAgreesAfterEveryOperation(long seed, int threads) {
    play(open(builder().threads(threads)), seed, false, 0, 600, 1);
  }

  @ParameterizedTest
  @CsvSource({"21, 1", "22, 1", "23, 1", "24, 1", "25, 2", "26, 4"})
  void smallWorldWithSparseComponentsAgreesAfterEveryOperation(long seed, int threads) {
    play(open(builder().threads(threads)), seed, true, 0, 600, 1);
  }

  @ParameterizedTest
  @CsvSource({"11, false", "31, true"})
  void worldOfSeveralChunksAgrees(long seed, boolean sparse) {
    play(world, seed, sparse, MAX_ROWS, 120, 20);
  }

  @Test
  void worldOfSeveralChunksAgreesOnThreads() {
    Subject threaded = open(builder().threads(3));
    Rendezvous rendezvous = threaded.resource(Rendezvous.class);
    rendezvous.expectTwoThreads();
    play(threaded, 13, false, MAX_ROWS, 120, 20);
    assertWithMessage("a worker ran").that(rendezvous.twoThreadsMet()).isTrue();
  }

  /**
   * Starts with two archetypes of about {@code rows} entities, one just under and one just over.
   */
  private static void play(
      Subject world, long seed, boolean sparse, int rows, int count, int fullCheckEvery) {
    Model model = new Model();
    Dice dice = new Dice(seed, sparse, world, model);
    Operations operations = new Operations(world, model, dice);
    Comparison comparison = new Comparison(world, model);
    operations.spawnMany(
        Math.max(rows - 1, 0), new HashMap<>(Map.of("Level", new Level(1), "Mark", new Mark())));
    operations.spawnMany(rows + 1, new HashMap<>(Map.of("Level", new Level(2))));
    // The rendezvous needs this system's first run to have enough entities to split.
    operations.raise();
    List<Checkpoint> checkpoints =
        Stream.of(Medium.values()).map(medium -> new Checkpoint(medium, world, model)).toList();

    for (int number = 1; number <= count; number++) {
      // The media take turns, so that every seed returns through each of them.
      Checkpoint next = checkpoints.get(number / OPERATIONS_BETWEEN_RETURNS % checkpoints.size());
      boolean returning = (number + 1) % OPERATIONS_BETWEEN_RETURNS == 0;
      try {
        if (returning) {
          next.goBack();
        } else if (dice.oneIn(OPERATIONS_BETWEEN_RETURNS / 2)) {
          next.take();
        } else {
          operations.any();
        }
        comparison.hookCalls();
        if (dice.oneIn(4)) {
          comparison.changes();
        }
        if (dice.oneIn(9)) {
          comparison.additions();
        }
        if (returning || number % fullCheckEvery == 0) {
          comparison.state();
        }
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError("Seed " + seed + ", operation " + number, e);
      }
    }
  }
}
