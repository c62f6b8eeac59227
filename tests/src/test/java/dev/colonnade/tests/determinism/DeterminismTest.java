package dev.colonnade.tests.determinism;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;

import dev.colonnade.tests.support.Rendezvous;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class DeterminismTest extends WorldTest<Swarm> {
  private static final int STEPS = 25;

  DeterminismTest() {
    super(Swarm.class);
  }

  /** The trace after each step, then the checksum, then every id in iteration order. */
  private static List<Long> history(Swarm swarm) {
    Random random = new Random(7);
    swarm.spawnEach(
        2 * MAX_ROWS + 100,
        i ->
            new Object[] {
              new Swarm.Genes(random.nextLong()), new Swarm.Energy(0), new Swarm.Age(0)
            });
    List<Long> history = new ArrayList<>();
    for (int step = 0; step < STEPS; step++) {
      swarm.step();
      history.add(swarm.resource(Swarm.Trace.class).hash);
    }
    history.add(swarm.checksum());
    swarm.select().forEach(entity -> history.add(entity.id()));
    return history;
  }

  @Test
  void busyWorldIsTheSameOnAnyNumberOfThreads() {
    List<Long> alone = history(world);
    Swarm.Trace trace = world.resource(Swarm.Trace.class);
    assertThat(Math.min(trace.cries, trace.deaths)).isGreaterThan(1000);
    assertThat(trace.changes).isGreaterThan(3 * MAX_ROWS);

    for (int threads : new int[] {2, 3, 8}) {
      Swarm swarm = open(builder().threads(threads));
      Rendezvous rendezvous = swarm.resource(Rendezvous.class);
      rendezvous.expectTwoThreads();
      List<Long> shared = history(swarm);
      assertWithMessage("a worker ran").that(rendezvous.twoThreadsMet()).isTrue();
      int difference = Arrays.mismatch(shared.toArray(), alone.toArray());
      assertWithMessage("first difference on %s threads", threads).that(difference).isEqualTo(-1);
    }
  }
}
