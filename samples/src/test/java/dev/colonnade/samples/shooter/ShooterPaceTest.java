package dev.colonnade.samples.shooter;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShooterPaceTest {
  @ParameterizedTest
  @CsvSource({"1000, 0", "1000, 50", "1000, 500", "10000, 100", "10000, 500", "10000, 5000"})
  void deathsAndPopulationFollowTheConfig(int entities, double deathsPerSecond) {
    int seconds = 10;
    try (Shooter world = Battles.CHUNKS.start(new ShooterConfig(9, entities, deathsPerSecond))) {
      Battles.idle(world, 4 * Shooter.STEPS_PER_SECOND);
      long deaths = 0;
      for (int step = 0; step < seconds * Shooter.STEPS_PER_SECOND; step++) {
        List<Entity> before = world.select().stream().toList();
        world.tick();
        deaths += before.stream().filter(entity -> !world.isAlive(entity)).count();
        assertThat((double) world.entityCount()).isWithin(0.07 * entities).of(entities);
      }
      assertThat((double) deaths / seconds).isWithin(0.05 * deathsPerSecond).of(deathsPerSecond);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1, 501, Double.NaN})
  void refusesADeathRateThatCannotBeHeld(double deathsPerSecond) {
    assertThat(
            assertThrows(
                IllegalArgumentException.class, () -> new ShooterConfig(1, 1000, deathsPerSecond)))
        .hasMessageThat()
        .contains("from 0 to half the entities (500.0)");
  }

  @Test
  void refusesATinyBattle() {
    assertThat(assertThrows(IllegalArgumentException.class, () -> new ShooterConfig(1, 3, 0)))
        .hasMessageThat()
        .contains("at least 50 entities");
  }
}
