package dev.colonnade.tests.finding;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Index;
import dev.colonnade.Links;
import dev.colonnade.Nearby;
import dev.colonnade.World;
import dev.colonnade.tests.finding.Land.Asleep;
import dev.colonnade.tests.finding.Land.Calm;
import dev.colonnade.tests.finding.Land.Drift;
import dev.colonnade.tests.finding.Land.Guard;
import dev.colonnade.tests.finding.Land.Mood;
import dev.colonnade.tests.finding.Land.Name;
import dev.colonnade.tests.finding.Land.Orbit;
import dev.colonnade.tests.finding.Land.Position;
import dev.colonnade.tests.finding.Land.Searches;
import dev.colonnade.tests.finding.Land.Target;
import dev.colonnade.tests.finding.Land.Team;
import dev.colonnade.tests.finding.Land.Tile;
import dev.colonnade.tests.support.Internals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Compares the answers of indexes with those of a pass over every entity. */
final class BruteForce {
  private static final double[] RADII = {0, 1, 3, 5, 12, 1e9, Double.POSITIVE_INFINITY};

  private final World world;
  private final Random random;
  private final List<Entity> living;

  BruteForce(World world, Random random) {
    this.world = world;
    this.random = random;
    living =
        IntStream.range(0, Internals.indexCount(world))
            .mapToObj(index -> Internals.entityAt(world, index))
            .filter(entity -> !entity.isNone())
            .toList();
  }

  void checkParameters(Searches given) {
    Predicate<Entity> enabled = lacks(Disabled.class);
    checkIndex(given.tiles(), Tile.class, enabled);
    checkIndex(given.guardTiles(), Tile.class, enabled.and(lacks(Guard.class).negate()));
    checkIndex(given.teams(), Team.class, enabled);
    checkIndex(given.names(), Name.class, enabled);
    checkIndex(given.calms(), Calm.class, enabled);
    checkLinks(given.hunters(), enabled);
    checkLinks(given.wakefulHunters(), enabled.and(lacks(Asleep.class)));
    checkPlane(given.near(), enabled);
    checkPlane(given.moodless(), enabled.and(lacks(Mood.class)));
    checkPlane(given.disabled(), enabled.negate());
    checkSpace(given.orbits(), enabled);
  }

  void checkWorldCalls() {
    Predicate<Entity> enabled = lacks(Disabled.class);
    checkIndex(world.index(Tile.class), Tile.class, enabled);
    checkIndex(world.index(Drift.class), Drift.class, enabled);
    checkIndex(world.index(Asleep.class), Asleep.class, enabled);
    checkLinks(world.links(Target.class), enabled);
    checkPlane(world.nearby(Position.class), enabled);
    checkSpace(world.nearby(Orbit.class), enabled);
  }

  private Predicate<Entity> lacks(Class<?> type) {
    return entity -> !world.has(entity, type);
  }

  private <C> List<Entity> where(Class<C> type, Predicate<Entity> filter, Predicate<C> test) {
    return living.stream()
        .filter(
            entity ->
                world.has(entity, type)
                    && filter.test(entity)
                    && test.test(world.get(entity, type)))
        .toList();
  }

  private <C> void checkIndex(Index<C> index, Class<C> type, Predicate<Entity> filter) {
    Map<C, List<Entity>> holders = new HashMap<>();
    for (Entity entity : where(type, entity -> true, value -> true)) {
      List<Entity> group =
          holders.computeIfAbsent(world.get(entity, type), value -> new ArrayList<>());
      if (filter.test(entity)) {
        group.add(entity);
      }
    }
    holders.forEach(
        (value, expected) -> {
          assertEquals(expected, index.all(value), value::toString);
          assertEquals(expected.size(), index.count(value));
          assertEquals(expected.isEmpty() ? Entity.NONE : expected.get(0), index.find(value));
        });
  }

  private void checkLinks(Links<Target> links, Predicate<Entity> filter) {
    Map<Entity, List<Entity>> holders = new HashMap<>();
    living.forEach(target -> holders.put(target, new ArrayList<>()));
    for (Entity holder : where(Target.class, entity -> true, target -> true)) {
      Target held = world.get(holder, Target.class);
      for (Entity target : new HashSet<>(List.of(held.first(), held.second()))) {
        List<Entity> group = holders.computeIfAbsent(target, unused -> new ArrayList<>());
        if (filter.test(holder)) {
          group.add(holder);
        }
      }
    }
    holders.put(Entity.NONE, List.of());
    holders.forEach(
        (target, expected) -> assertEquals(expected, links.to(target), target::toString));
  }

  void checkPlane(Nearby<Position> near, Predicate<Entity> filter) {
    int x = coordinate();
    int y = coordinate();
    int x1 = x + random.nextInt(15);
    int y1 = y + random.nextInt(15);
    double radius = RADII[random.nextInt(RADII.length)];
    ToDoubleFunction<Position> distance =
        at -> square(at.x() - (double) x) + square(at.y() - (double) y);
    List<Entity> inside = inBall(Position.class, filter, distance, radius);
    List<Entity> visited = new ArrayList<>();
    near.forEachWithin(x, y, radius, visited::add);

    assertThat(near.within(x, y, radius)).isEqualTo(inside);
    assertThat(visited).isEqualTo(inside);
    assertThat(near.nearest(x, y, radius))
        .isEqualTo(nearest(Position.class, inside, distance, entity -> true));
    assertThat(near.nearest(x, y, radius, BruteForce::isPicked))
        .isEqualTo(nearest(Position.class, inside, distance, BruteForce::isPicked));
    assertThat(near.inBox(x, y, x1, y1))
        .isEqualTo(
            where(Position.class, filter, at -> between(x, at.x(), x1) && between(y, at.y(), y1)));
  }

  private void checkSpace(Nearby<Orbit> near, Predicate<Entity> filter) {
    int x = coordinate();
    int y = coordinate();
    int z = random.nextInt(9);
    double radius = RADII[random.nextInt(RADII.length)];
    ToDoubleFunction<Orbit> distance =
        orbit ->
            square(orbit.at().x() - x) + square(orbit.at().y() - y) + square(orbit.level() - z);
    List<Entity> inside = inBall(Orbit.class, filter, distance, radius);
    List<Entity> visited = new ArrayList<>();
    near.forEachWithin(x, y, z, radius, visited::add);

    assertThat(near.within(x, y, z, radius)).isEqualTo(inside);
    assertThat(visited).isEqualTo(inside);
    assertThat(near.nearest(x, y, z, radius))
        .isEqualTo(nearest(Orbit.class, inside, distance, entity -> true));
    assertThat(near.nearest(x, y, z, radius, BruteForce::isPicked))
        .isEqualTo(nearest(Orbit.class, inside, distance, BruteForce::isPicked));
    assertThat(near.inBox(x, y, z, x + 6, y + 6, z + 2))
        .isEqualTo(
            where(
                Orbit.class,
                filter,
                orbit ->
                    between(x, orbit.at().x(), x + 6)
                        && between(y, orbit.at().y(), y + 6)
                        && between(z, orbit.level(), z + 2)));
  }

  private <C> List<Entity> inBall(
      Class<C> type, Predicate<Entity> filter, ToDoubleFunction<C> distance, double radius) {
    return where(
        type,
        filter,
        at ->
            Double.isFinite(distance.applyAsDouble(at))
                && distance.applyAsDouble(at) <= radius * radius);
  }

  private <C> Entity nearest(
      Class<C> type, List<Entity> inside, ToDoubleFunction<C> distance, Predicate<Entity> test) {
    return inside.stream()
        .filter(test)
        .min(
            Comparator.comparingDouble(
                    (Entity entity) -> distance.applyAsDouble(world.get(entity, type)))
                .thenComparing(Entity::index))
        .orElse(Entity.NONE);
  }

  private int coordinate() {
    return random.nextInt(41) - 20;
  }

  private static boolean isPicked(Entity entity) {
    return entity.index() % 5 == 0;
  }

  private static boolean between(double low, double value, double high) {
    return low <= value && value <= high;
  }

  private static double square(double value) {
    return value * value;
  }
}
