package dev.colonnade.benchmarks.gamesuite.colonnade;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.benchmarks.gamesuite.Scene;
import dev.colonnade.benchmarks.gamesuite.Script;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Identity;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Timers;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rows change the shares of the actors that they claim to, early and late. */
final class SteadyStateTest {
  private static final int ACTORS = 2_000;

  private static Stage played(Script script, Consumer<Stage> schedule, int steps) {
    Scene scene = new Scene(script, ACTORS);
    Stage stage = ChunkedStage.builder().resource(scene).resource(new Seats(scene)).build();
    stage.populate();
    for (int step = 0; step < steps; step++) {
      scene.advance();
      schedule.accept(stage);
    }
    assertThat(stage.entityCount()).isEqualTo(ACTORS);
    return stage;
  }

  private static double replacedPerStep(Stage stage, int steps) {
    return stage.select(Identity.class).stream()
            .mapToInt(actor -> stage.get(actor, Identity.class).generation())
            .average()
            .orElseThrow()
        / steps;
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 400})
  void twoPercentGainAnEffectInEachStepAndLoseItAgain(int steps) {
    try (Stage stage = played(Script.STATUS, Stage::status, steps)) {
      double gained =
          stage.select(Timers.class).stream()
              .mapToInt(actor -> stage.get(actor, Timers.class).effectsGained())
              .average()
              .orElseThrow();
      double held = Status.TYPES.stream().mapToLong(type -> stage.select(type).count()).sum();

      assertThat(gained / steps).isWithin(0.002).of(0.02);
      assertThat(held / ACTORS).isWithin(0.03).of(0.18);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 400})
  void fivePercentAreReplacedInEachStep(int steps) {
    try (Stage alone = played(Script.TURNOVER, Stage::turnover, steps);
        Stage frame = played(Script.FRAME, Stage::frame, steps)) {
      assertThat(replacedPerStep(alone, steps)).isWithin(0.003).of(0.05);
      assertThat(replacedPerStep(frame, steps)).isWithin(0.003).of(0.05);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 400})
  void onePercentOfTheTreesAreReplacedInAStep(int steps) {
    try (Stage stage = played(Script.TREE_TURNOVER, Stage::treeTurnover, steps)) {
      double newest =
          stage.select(Identity.class).stream()
              .filter(actor -> stage.get(actor, Identity.class).generation() == steps)
              .count();

      assertThat(newest / ACTORS).isWithin(0.0025).of(0.01);
    }
  }
}
