package dev.colonnade.tests.generated;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Layout;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import org.junit.jupiter.api.Test;

/** Uses each kind of member that release 0.1.0 generates, with its exact type. */
final class ReleasedMembersTest extends WorldTest<ReleasedMembersTest.Space> {
  record Point(float x, double y) {}

  @Component
  record Probe(int fuel, Point at, Entity home, String name, boolean lit) {}

  @Component(generatedName = "Beacon")
  record Signal(long code) {}

  static final class Reading {
    @ForEachChunk
    static void read(ProbeColumns probes, Log log) {
      int[] fuel = probes.fuel();
      float[] x = probes.atX();
      double[] y = probes.atY();
      long[] home = probes.home();
      String[] name = probes.name();
      boolean[] lit = probes.lit();
      log.add(new Probe(fuel[0], new Point(x[0], y[0]), new Entity(home[0]), name[0], lit[0]));
    }
  }

  @Ecs
  interface Space extends World {
    @Schedule(Reading.class)
    void read();
  }

  private static final Probe PROBE = new Probe(1, new Point(2, 3), new Entity(4), "five", true);

  ReleasedMembersTest() {
    super(Space.class);
  }

  @Test
  void viewReadsFieldsWholeAndByTheirParts() {
    ProbeView view = world.lookup(ProbeView.class).get(world.spawn(PROBE));

    Probe copy = view.get();
    assertThat(copy).isEqualTo(PROBE);
    assertThat(new Probe(view.fuel(), view.at(), view.home(), view.name(), view.lit()))
        .isEqualTo(PROBE);
    assertThat(new Point(view.atX(), view.atY())).isEqualTo(PROBE.at());
  }

  @Test
  void mutableViewSetsAndAdds() {
    MutableProbe probe = world.lookup(MutableProbe.class).get(world.spawn(PROBE));
    ProbeView view = probe;

    probe.fuel(10);
    probe.addFuel(1);
    probe.atX(20f);
    probe.addAtX(2f);
    probe.atY(30d);
    probe.addAtY(3d);
    probe.home(Entity.NONE);
    probe.name("six");
    probe.lit(false);
    assertThat(view.get()).isEqualTo(new Probe(11, new Point(22, 33), Entity.NONE, "six", false));

    probe.at(PROBE.at());
    assertThat(view.at()).isEqualTo(PROBE.at());
    probe.set(PROBE);
    assertThat(view.get()).isEqualTo(PROBE);
  }

  @Test
  void columnsHaveAnArrayForEachLeaf() {
    world.spawn(PROBE);
    world.read();
    assertThat(logged()).containsExactly(PROBE);
  }

  @Test
  void generatedNameReplacesTheSimpleName() {
    Entity entity = world.spawn(new Signal(1));
    world.lookup(MutableBeacon.class).get(entity).addCode(1L);
    assertThat(world.lookup(BeaconView.class).get(entity).code()).isEqualTo(2);
  }

  @Test
  void worldIsMadeByCreateOrByABuilder() {
    boolean chunked = layout == Layout.CHUNKED;
    WorldBuilder<Space> builder = chunked ? ChunkedSpace.builder() : AggregatedSpace.builder();
    try (Space created = chunked ? ChunkedSpace.create() : AggregatedSpace.create()) {
      assertThat(created).isInstanceOf(open(builder).getClass());
    }
  }
}
