package dev.colonnade.tests.finding;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.tests.finding.Land.Calm;
import dev.colonnade.tests.finding.Land.Drift;
import dev.colonnade.tests.finding.Land.Position;
import dev.colonnade.tests.finding.Land.Tally;
import dev.colonnade.tests.finding.Land.Target;
import dev.colonnade.tests.finding.Land.Tile;
import dev.colonnade.tests.support.Saves;
import dev.colonnade.tests.support.WorldTest;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Answers and their order follow from the world's state, and not from its threads or its past. */
final class SameAnswersTest extends WorldTest<Land> {
  SameAnswersTest() {
    super(Land.class);
  }

  @Test
  void anyNumberOfThreadsGivesTheSameWorld() {
    long alone = crowd(populated(1), 3);

    assertThat(crowd(populated(2), 3)).isEqualTo(alone);
    assertThat(crowd(populated(8), 3)).isEqualTo(alone);
  }

  @Test
  void restoredAndLoadedWorldsGoOnAsTheOriginalDid() {
    Land land = populated(2);
    long before = crowd(land, 2);
    Snapshot snapshot = land.snapshot();
    Saves.load(world, Saves.save(land));
    long after = crowd(land, 2);
    land.restore(snapshot);

    assertThat(after).isNotEqualTo(before);
    assertThat(crowd(land, 2)).isEqualTo(after);
    assertThat(crowd(world, 2)).isEqualTo(after);
  }

  private Land populated(int threads) {
    Land land = open(builder().threads(threads));
    Random random = new Random(7);
    land.spawnEach(
        2000,
        i ->
            new Object[] {
              new Position(random.nextFloat() * 20, random.nextFloat() * 100),
              new Tile(random.nextInt(3), random.nextInt(50)),
              new Target(Entity.NONE, Entity.NONE, Entity.NONE),
              new Tally(0),
              new Calm(0),
              new Drift(i % 3)
            });
    return land;
  }

  private static long crowd(Land land, int steps) {
    for (int i = 0; i < steps; i++) {
      land.crowd();
    }
    return land.checksum();
  }
}
