package dev.colonnade.tests.model;

import static dev.colonnade.tests.support.Internals.MAX_ROWS;

import dev.colonnade.tests.model.Components.Level;
import dev.colonnade.tests.model.Components.Mark;
import dev.colonnade.tests.model.Components.Subject;
import dev.colonnade.tests.support.WorldTest;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays seeded random operations on a world and on a plain model, which must agree throughout. */
final class RandomOperationsTest extends WorldTest<Subject> {
  RandomOperationsTest() {
    super(Subject.class);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void smallWorldAgreesAfterEveryOperation(long seed) {
    play(seed, 0, 600, 1);
  }

  @ParameterizedTest
  @ValueSource(longs = {11, 12})
  void worldOfSeveralChunksAgrees(long seed) {
    play(seed, MAX_ROWS, 120, 15);
  }

  /**
   * Starts with two archetypes of about {@code rows} entities, one just under and one just over.
   */
  private void play(long seed, int rows, int count, int fullCheckEvery) {
    Model model = new Model();
    Dice dice = new Dice(seed, world, model);
    Operations operations = new Operations(world, model, dice);
    Comparison comparison = new Comparison(world, model);
    operations.spawnMany(
        Math.max(rows - 1, 0), new HashMap<>(Map.of("Level", new Level(1), "Mark", new Mark())));
    operations.spawnMany(rows + 1, new HashMap<>(Map.of("Level", new Level(2))));

    for (int number = 1; number <= count; number++) {
      try {
        operations.any();
        comparison.hookCalls();
        if (dice.oneIn(4)) {
          comparison.changes();
        }
        if (dice.oneIn(9)) {
          comparison.additions();
        }
        if (number % fullCheckEvery == 0) {
          comparison.state();
        }
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError("Seed " + seed + ", operation " + number, e);
      }
    }
  }
}
