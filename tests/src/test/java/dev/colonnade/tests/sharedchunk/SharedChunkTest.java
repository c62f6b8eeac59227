package dev.colonnade.tests.sharedchunk;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;

import dev.colonnade.Entity;
import dev.colonnade.SystemStats;
import dev.colonnade.World;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Systems that a sparse component keeps apart may overlap, although their rows share chunks. */
final class SharedChunkTest extends WorldTest<SharedChunkTest.Yard> {
  @Component
  record Heat(int degrees) {}

  @Component(sparse = true)
  record Shaded() {}

  static final class Warming {
    @ForEach
    @Without(Shaded.class)
    static void warm(MutableHeat heat) {
      heat.addDegrees(1);
    }

    @ForEach
    @With(Shaded.class)
    @Changed(Heat.class)
    static void watchShade(Entity self, Log log) {
      log.add(self);
    }
  }

  static final class Watching {
    @ForEach
    @Changed(Heat.class)
    static void watchAll(HeatView heat) {}
  }

  @Ecs
  interface Yard extends World {
    @Schedule(Warming.class)
    void warm();

    @Schedule(Watching.class)
    void watch();
  }

  SharedChunkTest() {
    super(Yard.class);
  }

  @Test
  void watcherLosesNoChangeOfAWriterBesideIt() {
    Yard yard = open(builder().threads(2));
    List<Entity> all = yard.spawnMany(MAX_ROWS, new Heat(0));
    for (int i = 0; i < all.size(); i += 64) {
      yard.set(all.get(i), new Shaded());
    }
    yard.warm();
    yard.watch();
    yard.systems().measure(true);

    int steps = 10;
    for (int step = 0; step < steps; step++) {
      yard.warm();
      yard.watch();
    }

    long unshaded = yard.select().without(Shaded.class).count();
    assertThat(
            yard.stats().systems().stream()
                .filter(system -> system.name().endsWith("watchAll"))
                .map(SystemStats::entities))
        .containsExactly(steps * unshaded);
  }
}
