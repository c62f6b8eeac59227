package dev.colonnade.samples.shooter;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.SyncCheck;
import dev.colonnade.samples.Traces;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShooterDeterminismTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 100, 1000})
  void bothLayoutsReachOneChecksum(int deathsPerSecond) {
    ShooterConfig config = new ShooterConfig(3, 2000, deathsPerSecond);
    try (Shooter chunks = Battles.CHUNKS.start(config);
        Shooter objects = Battles.AGGREGATION.start(config)) {
      for (int first = 1; first < 600; first += 50) {
        Battles.play(chunks, first, first + 49);
        Battles.play(objects, first, first + 49);
        assertWithMessage("from step %s", first)
            .that(chunks.checksum())
            .isEqualTo(objects.checksum());
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Battles.class)
  void everyStepRepeatsAfterARollback(Battles layout) {
    try (Shooter world = layout.start(new ShooterConfig(3, 200, 100))) {
      Battles.play(world, 1, 60);

      SyncCheck.Result result = SyncCheck.run(world, 10, world::tick);

      assertWithMessage("%s", result).that(result.matches()).isTrue();
    }
  }

  @Test
  void anotherSeedGivesAnotherBattle() {
    try (Shooter one = Battles.CHUNKS.start(new ShooterConfig(1, 500, 50));
        Shooter other = Battles.CHUNKS.start(new ShooterConfig(2, 500, 50))) {
      assertThat(one.checksum()).isNotEqualTo(other.checksum());
    }
  }

  @Test
  void anyNumberOfThreadsGivesTheSameIdsOrderAndChecksum() {
    List<List<Long>> alone = trace(1);
    assertThat(alone).containsNoDuplicates();
    for (int threads : new int[] {2, 3, 8}) {
      assertWithMessage("%s threads", threads).that(trace(threads)).isEqualTo(alone);
    }
  }

  private static List<List<Long>> trace(int threads) {
    ShooterConfig config = new ShooterConfig(5, 50_000, 2_500);
    try (Shooter world = Shooters.start(ChunkedShooter.builder().threads(threads), config)) {
      List<List<Long>> trace = Traces.trace(world, 1000, step -> Battles.play(world, step));
      // The attacking scouts alone fill more than one chunk.
      assertThat(world.stats().chunks()).isGreaterThan(world.stats().archetypes());
      return trace;
    }
  }
}
