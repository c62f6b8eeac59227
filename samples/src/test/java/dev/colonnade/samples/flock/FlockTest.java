package dev.colonnade.samples.flock;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.samples.Traces;
import java.util.List;
import org.junit.jupiter.api.Test;

class FlockTest {
  @Test
  void anyNumberOfThreadsGivesTheSameIdsOrderAndChecksum() {
    List<List<Long>> alone = trace(1);
    assertThat(alone).containsNoDuplicates();
    for (int threads : new int[] {2, 3, 8}) {
      assertWithMessage("%s threads", threads).that(trace(threads)).isEqualTo(alone);
    }
  }

  @Test
  void bothLayoutsReachOneChecksum() {
    try (Flock chunks = Flock.start(ChunkedFlock.builder(), 2000);
        Flock objects = Flock.start(AggregatedFlock.builder(), 2000)) {
      for (int step = 0; step < 200; step++) {
        chunks.tick();
        objects.tick();
      }
      assertThat(chunks.checksum()).isEqualTo(objects.checksum());
    }
  }

  @Test
  void boidsComeToFlyTheSameWay() {
    try (Flock flock = Flock.start(ChunkedFlock.builder(), 200)) {
      assertThat(agreement(flock)).isLessThan(0.2);
      for (int step = 0; step < 3000; step++) {
        flock.tick();
      }
      assertThat(agreement(flock)).isGreaterThan(0.7);
    }
  }

  /** 1 if all boids fly the same way, and near 0 if they fly at random. */
  private static double agreement(Flock flock) {
    double dx = 0;
    double dy = 0;
    double speeds = 0;
    for (Boid boid : flock.query(Boid.class)) {
      dx += boid.velocity().dx();
      dy += boid.velocity().dy();
      speeds += Math.hypot(boid.velocity().dx(), boid.velocity().dy());
    }
    return Math.hypot(dx, dy) / speeds;
  }

  private static List<List<Long>> trace(int threads) {
    try (Flock flock = Flock.start(ChunkedFlock.builder().threads(threads), 17_000)) {
      assertThat(flock.stats().chunks()).isAtLeast(2);
      return Traces.trace(flock, 200, step -> flock.tick());
    }
  }
}
