package dev.colonnade.tests.testrun;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.Layout;
import dev.colonnade.tests.support.Log;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Shows that the runs with and without {@code -ea} each test what they claim to. */
final class TestRunTest {
  // The build sets the property. An IDE does not, and turns assertions on.
  private static final boolean CLAIMS_ASSERTIONS =
      Boolean.parseBoolean(System.getProperty("colonnade.assertions", "true"));

  @Component
  record Weight(int grams) {}

  static final class Weighing {
    @ForEach
    static void weigh(WeightView weight, Log log) {
      log.add(weight);
    }
  }

  @Ecs
  interface Scales extends World {
    @Schedule(Weighing.class)
    void step();
  }

  @Test
  void assertionsAreAsTheRunClaims() {
    assertThat(World.class.desiredAssertionStatus()).isEqualTo(CLAIMS_ASSERTIONS);
  }

  @Test
  void loopsTakeOneRowAtATimeOnlyUnderAssertions() {
    try (Scales world = Layout.CHUNKED.create(Scales.class)) {
      world.spawnMany(2, new Weight(1));
      world.step();

      // One call of a loop moves one view along all its rows.
      List<Object> views = world.resource(Log.class).take();
      assertThat(views.get(0) != views.get(1)).isEqualTo(CLAIMS_ASSERTIONS);
    }
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void brokenInvariantIsNoticedInEitherRun(Layout layout) {
    World world = layout.create(Scales.class);
    Internals.corrupt(world, world.spawn(new Weight(1)));
    assertThrows(AssertionError.class, () -> Internals.checkInvariants(world));
  }
}
