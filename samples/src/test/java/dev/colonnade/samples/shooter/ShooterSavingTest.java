package dev.colonnade.samples.shooter;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.Snapshot;
import dev.colonnade.samples.Traces;
import dev.colonnade.samples.shooter.data.Controls;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ShooterSavingTest {
  private static final ShooterConfig BATTLE = new ShooterConfig(4, 400, 150);
  private static final ShooterConfig OTHER_BATTLE = new ShooterConfig(99, 50, 0);

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void rollingBackEightStepsOnEveryStepChangesNothing(Battles layout) {
    int depth = 8;
    try (Shooter calm = layout.start(BATTLE);
        Shooter rolled = layout.start(BATTLE)) {
      // The state before step n is at n % depth.
      Snapshot[] before = new Snapshot[depth];
      Arrays.setAll(before, i -> rolled.snapshot());
      for (int step = 1; step <= 500; step++) {
        Battles.play(calm, step);

        // A wrong guess at the input, which the rollback corrects.
        rolled.snapshot(before[step % depth]);
        rolled.setResource(new Controls(1, 1, true));
        rolled.tick();
        int first = Math.max(1, step - depth + 1);
        rolled.restore(before[first % depth]);
        for (int again = first; again <= step; again++) {
          rolled.snapshot(before[again % depth]);
          Battles.play(rolled, again);
        }

        assertWithMessage("step %s", step)
            .that(Traces.fingerprint(rolled))
            .isEqualTo(Traces.fingerprint(calm));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "CHUNKS, CHUNKS, false",
    "CHUNKS, AGGREGATION, false",
    "AGGREGATION, CHUNKS, true",
    "AGGREGATION, AGGREGATION, true"
  })
  void loadedBattleGoesOnAsTheSavedOneDoes(Battles from, Battles to, boolean json) {
    Path file = folder.resolve("battle");
    try (Shooter saved = from.start(BATTLE);
        Shooter loaded = to.start(OTHER_BATTLE)) {
      Battles.play(saved, 1, 203);
      if (json) {
        saved.saveJson(file);
        loaded.loadJson(file);
      } else {
        saved.save(file);
        loaded.load(file);
      }
      assertThat(loaded.checksum()).isEqualTo(saved.checksum());

      Battles.play(saved, 204, 500);
      Battles.play(loaded, 204, 500);
      assertThat(loaded.checksum()).isEqualTo(saved.checksum());
    }
  }
}
