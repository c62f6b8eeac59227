package dev.colonnade.tests.finding;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;
import static dev.colonnade.tests.support.Refusals.assertNullRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.Nearby;
import dev.colonnade.tests.finding.Land.Audit;
import dev.colonnade.tests.finding.Land.Orbit;
import dev.colonnade.tests.finding.Land.Point;
import dev.colonnade.tests.finding.Land.Position;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class NearbyTest extends WorldTest<Land> {
  private Nearby<Position> near;

  NearbyTest() {
    super(Land.class);
  }

  @BeforeEach
  void askTheWorld() {
    near = world.nearby(Position.class);
  }

  @Test
  void boundsAreInclusiveAndCornersComeInAnyOrder() {
    Entity edge = world.spawn(new Position(3, -4));

    assertThat(near.within(0, 0, 5)).containsExactly(edge);
    assertThat(near.within(0, 0, Math.nextDown(5.0))).isEmpty();
    assertThat(near.within(3, -4, 0)).containsExactly(edge);
    assertThat(near.inBox(3, 0, 0, -4)).containsExactly(edge);
  }

  @Test
  void nothingIsNearAPlaceThatIsNotFinite() {
    world.spawn(new Position(0, 0));

    assertThat(near.within(Double.NaN, 0, 5)).isEmpty();
    assertThat(near.within(0, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY)).isEmpty();
    assertThat(near.nearest(Double.NaN, 0, 5)).isEqualTo(Entity.NONE);
    assertThat(near.inBox(-1, -1, Double.NaN, 1)).isEmpty();
  }

  @Test
  void extremeDistancesNeitherOverflowNorVanish() {
    Entity far = world.spawn(new Orbit(new Point(1e300, 0), 0));
    Entity close = world.spawn(new Orbit(new Point(1e-200, 0), 0));
    Nearby<Orbit> orbits = world.nearby(Orbit.class);

    assertThat(orbits.within(0, 0, 0, 1e200)).containsExactly(close);
    assertThat(orbits.within(0, 0, 0, Double.MAX_VALUE)).containsExactly(far, close);
    assertThat(orbits.within(0, 0, 0, 0)).isEmpty();
    assertThat(orbits.within(1e300, 0, 0, 1)).containsExactly(far);
  }

  @Test
  void memoryFollowsTheEntitiesAndNotTheirSpread() {
    List<Entity> all =
        world.spawnEach(5000, i -> new Object[] {new Position(i * 0x1p30f, -i * 1e12f)});
    long before = world.stats().bytes();

    assertThat(near.within(0, 0, Double.POSITIVE_INFINITY)).isEqualTo(all);
    assertThat(near.nearest(77 * 0x1p30f, -77 * 1e12f, 1)).isEqualTo(all.get(77));
    assertThat(world.stats().bytes() - before).isLessThan(5000 * 200);
  }

  @Test
  void fewMoversAmongManyStayRight() {
    Random random = new Random(3);
    List<Entity> all =
        world.spawnEach(
            1000,
            i -> new Object[] {new Position(random.nextInt(60) - 30, random.nextInt(60) - 30)});
    for (int i = 0; i < 200; i++) {
      world.set(
          all.get(random.nextInt(all.size())),
          new Position(random.nextInt(60) - 30, random.nextInt(60) - 30));
      assertThat(near.nearest(0, 0, 99).isNone()).isFalse();
      if (i % 10 == 0) {
        new BruteForce(world, random).checkPlane(near, entity -> true);
      }
    }
  }

  @Test
  void actionMayChangeTheWorldAndSearchAgain() {
    List<Entity> barrels = world.spawnEach(4, i -> new Object[] {new Position(2 * i, 0)});
    List<Entity> visited = new ArrayList<>();

    near.forEachWithin(
        0,
        0,
        4,
        barrel -> {
          visited.add(barrel);
          near.forEachWithin(2, 0, 9, world::despawn);
          world.spawn(new Position(99, 99));
        });

    assertThat(visited).isEqualTo(barrels.subList(0, 3));
    assertThat(near.within(0, 0, 50)).isEmpty();
  }

  @Test
  void searchesOfAParameterMayBeNested() {
    world.spawnEach(3, i -> new Object[] {new Position(i, 0)});
    List<String> pairs = new ArrayList<>();
    world.resource(Audit.class).check =
        given ->
            given
                .near()
                .forEachWithin(
                    0,
                    0,
                    1,
                    a ->
                        given
                            .near()
                            .forEachWithin(
                                a.index() + 1, 0, 0, b -> pairs.add(a.index() + "-" + b.index())));

    world.audit();

    assertThat(pairs).containsExactly("0-1", "1-2").inOrder();
  }

  @Test
  void testThatChangesTheIndexIsRefused() {
    world.spawnMany(2, new Position(0, 0));

    assertThrows(
        ConcurrentModificationException.class,
        () ->
            near.nearest(
                0, 0, 1, entity -> world.despawn(entity) && near.within(0, 0, 1).isEmpty()));
  }

  @Test
  void badArgumentsAreRefused() {
    assertBadArgument(() -> near.within(0, 0, -1), "radius is -1");
    assertBadArgument(() -> near.nearest(0, 0, Double.NaN), "radius is NaN");
    assertBadArgument(() -> near.forEachWithin(0, 0, -1, entity -> {}), "radius");
    assertBadArgument(() -> near.within(0, 0, 0, 1), "[x, y]", "without z");
    assertBadArgument(() -> world.nearby(Orbit.class).inBox(0, 0, 1, 1), "with z");
    assertNullRefused(() -> near.forEachWithin(0, 0, 1, null), "action");
    assertNullRefused(() -> near.nearest(0, 0, 1, null), "test");
  }
}
