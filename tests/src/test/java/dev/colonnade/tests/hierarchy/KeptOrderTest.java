package dev.colonnade.tests.hierarchy;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.FromParent;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.ParentsFirst;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.hierarchy.Components.Local;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The order and the parents that a system keeps between steps follow every kind of change. */
final class KeptOrderTest extends WorldTest<KeptOrderTest.Forest> {
  @Component(sparse = true)
  record Lamp(int watts) {}

  static final class Walks {
    @ForEach
    @ParentsFirst
    static void all(Entity self, Local own, @Maybe @FromParent Local parent, Log log) {
      log.add(self, own, parent);
    }

    @ForEach
    @ParentsFirst
    static void lit(Entity self, @FromParent Lamp lamp, Log log) {
      log.add(self, lamp);
    }
  }

  @Ecs
  interface Forest extends World {
    @Schedule(Walks.class)
    void walk();
  }

  KeptOrderTest() {
    super(Forest.class);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void visitsAreThoseOfAFreshSearch(int seed) {
    Random random = new Random(seed);
    Snapshot earlier = world.snapshot();
    for (int round = 0; round < 150; round++) {
      for (int changes = random.nextInt(10) == 0 ? 80 : random.nextInt(4); changes > 0; changes--) {
        change(random);
      }
      switch (random.nextInt(25)) {
        case 0, 1 -> world.snapshot(earlier);
        case 2 -> world.restore(earlier);
        case 3 -> world.trim();
        case 4 -> reload();
        default -> {}
      }
      world.walk();
      assertThat(logged()).isEqualTo(expectedVisits());
    }
  }

  private void change(Random random) {
    List<Entity> alive = world.select().stream().toList();
    if (alive.size() < 40) {
      world.spawn(new Local(random.nextInt(1000)));
      return;
    }
    Entity entity = alive.get(random.nextInt(alive.size()));
    Entity other = alive.get(random.nextInt(alive.size()));
    switch (random.nextInt(20)) {
      case 0 -> world.despawn(entity);
      case 1 -> world.setParent(entity, Entity.NONE);
      case 2 -> world.set(entity, new Disabled());
      case 3 -> world.remove(entity, Local.class);
      case 4 -> world.remove(entity, Lamp.class);
      case 5, 6 -> world.set(entity, new Lamp(random.nextInt(1000)));
      case 7, 8 -> world.set(entity, new Local(random.nextInt(1000)));
      case 9, 10 -> world.setParent(world.spawn(new Local(0)), other);
      default -> {
        if (lineOf(other).noneMatch(entity::equals)) {
          world.setParent(entity, other);
        }
      }
    }
  }

  private void reload() {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    world.save(file);
    world.load(new ByteArrayInputStream(file.toByteArray()));
  }

  private List<Object> expectedVisits() {
    List<Entity> order =
        world.select().stream()
            .sorted(
                Comparator.comparing((Entity e) -> lineOf(e).count()).thenComparing(Entity::index))
            .toList();
    List<Object> visits = new ArrayList<>();
    for (Entity entity : order) {
      if (world.has(entity, Local.class)) {
        visits.add(entity);
        visits.add(world.get(entity, Local.class));
        visits.add(world.find(world.parent(entity), Local.class));
      }
    }
    for (Entity entity : order) {
      if (world.has(world.parent(entity), Lamp.class)) {
        visits.add(entity);
        visits.add(world.get(world.parent(entity), Lamp.class));
      }
    }
    return visits;
  }

  /** An entity and its ancestors. */
  private Stream<Entity> lineOf(Entity entity) {
    return Stream.iterate(entity, at -> !at.isNone(), world::parent);
  }
}
