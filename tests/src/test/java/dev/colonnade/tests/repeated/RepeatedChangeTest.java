package dev.colonnade.tests.repeated;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A direct change that is repeated many times does what it does the first time. */
final class RepeatedChangeTest {
  private static final int REPEATS = 500;

  @Component
  record Body(float x, int n, long id, double mass, boolean asleep) {}

  @Component
  record Heat(int degrees) {}

  @Component
  record Flag() {}

  @Component
  record Label(String text) {}

  @Component
  record Score(int points) {}

  @Component
  record Target(Entity entity) {}

  @Resource(saved = false)
  public static final class Tally {
    int changed;
  }

  static final class Watching {
    @ForEach
    @Changed(Score.class)
    static void count(Tally tally) {
      tally.changed++;
    }
  }

  @Ecs
  interface Yard extends World {
    @Schedule(Watching.class)
    void step();
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void changesByClassEqualThoseByKey(Layout layout) {
    Yard byClass = layout.create(Yard.class);
    Yard byKey = layout.create(Yard.class);
    for (int seed = 0; seed < 3; seed++) {
      play(byClass, seed, false);
      play(byKey, seed, true);

      assertWithMessage("seed %s", seed).that(order(byClass).equals(order(byKey))).isTrue();
      assertThat(byClass.checksum()).isEqualTo(byKey.checksum());
      assertThat(byClass.resource(Tally.class).changed)
          .isEqualTo(byKey.resource(Tally.class).changed);
    }
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void aRepeatedSpawnStoresAndChecksEveryValue(Layout layout) {
    Yard world = layout.create(Yard.class);
    for (int count = 1; count <= 5; count++) {
      for (int i = 0; i < 3; i++) {
        Object[] all = {
          new Heat(i), new Label("l" + i), new Body(i, i, i, i, true), new Flag(), new Score(i)
        };
        Object[] values = Arrays.copyOf(all, count);
        Entity entity = world.spawn(values);

        for (int place = 0; place < all.length; place++) {
          assertThat(world.find(entity, all[place].getClass()))
              .isEqualTo(place < count ? all[place] : null);
        }
        for (int place = 0; place < count; place++) {
          Object[] bad = values.clone();
          bad[place] = null;
          assertThrows(NullPointerException.class, () -> world.spawn(bad));
          bad[place] = "no component";
          assertThrows(IllegalArgumentException.class, () -> world.spawn(bad));
        }
      }
    }
    assertThat(world.entityCount()).isEqualTo(15);
    Internals.checkInvariants(world);
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void aRepeatedSpawnIsStillWatchedAndChecked(Layout layout) {
    Yard world = layout.create(Yard.class);
    for (int i = 0; i < 3; i++) {
      world.spawn(new Score(i));
    }
    world.step();
    world.spawn(new Target(Entity.NONE));

    assertThat(world.resource(Tally.class).changed).isEqualTo(3);
    assertThrows(NullPointerException.class, () -> world.spawn(new Target(null)));
    assertThat(world.entityCount()).isEqualTo(4);
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void theLowestFreeIndexIsReusedFirst(Layout layout) {
    Yard world = layout.create(Yard.class);
    List<Entity> entities = spawn(world, 10_000);
    List.of(70, 9000, 3).forEach(index -> world.despawn(entities.get(index)));

    assertThat(spawn(world, 4).stream().map(entity -> (int) entity.id()).toList())
        .containsExactly(3, 70, 9000, 10_000)
        .inOrder();
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void aRepeatedBulkChangeHoldsNoMoreMemoryAndNoOldValues(Layout layout) {
    Yard world = layout.create(Yard.class);
    List<Entity> entities = spawn(world, 2 * MAX_ROWS + 9);
    List<Long> bytes = new ArrayList<>();
    for (int round = 0; round < 4; round++) {
      Heat heat = new Heat(round);
      world.select(Body.class).set(heat);

      assertThat(entities.stream().allMatch(each -> world.get(each, Heat.class).equals(heat)))
          .isTrue();
      world.select(Body.class).remove(Heat.class);
      bytes.add(world.stats().bytes());
    }

    assertThat(bytes.get(3)).isEqualTo(bytes.get(1));
    Internals.checkInvariants(world);
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void badInputIsStillRefused(Layout layout) {
    Yard world = layout.create(Yard.class);
    List<Entity> entities = spawn(world, 2 * REPEATS);
    entities.subList(0, REPEATS).forEach(entity -> world.set(entity, new Heat(1)));
    Entity dead = entities.get(REPEATS);
    world.despawn(dead);

    assertThrows(IllegalStateException.class, () -> world.set(dead, new Heat(1)));
    assertThat(world.remove(dead, Heat.class)).isFalse();

    Entity next = entities.get(2 * REPEATS - 20);
    entities
        .subList(REPEATS + 1, 2 * REPEATS - 20)
        .forEach(entity -> world.set(entity, new Target(dead)));

    assertThrows(NullPointerException.class, () -> world.set(next, new Target(null)));
    assertThat(world.has(next, Target.class)).isFalse();
    Internals.checkInvariants(world);
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void anIterationStillNoticesIt(Layout layout) {
    Yard world = layout.create(Yard.class);
    List<Entity> entities = spawn(world, 2 * REPEATS);
    entities.subList(0, REPEATS).forEach(entity -> world.set(entity, new Flag()));
    Iterator<Entity> iteration = world.select(Body.class).iterator();

    world.set(entities.get(REPEATS), new Flag());

    assertThrows(ConcurrentModificationException.class, iteration::next);
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void aClosedWorldStillRefusesIt(Layout layout) {
    Yard world = layout.create(Yard.class);
    List<Entity> entities = spawn(world, 2 * REPEATS);
    entities.subList(0, REPEATS).forEach(entity -> world.set(entity, new Flag()));
    world.close();

    assertThrows(IllegalStateException.class, () -> world.set(entities.get(REPEATS), new Flag()));
  }

  /** Runs of one change, with what replaces chunks or their arrays between the runs. */
  private static void play(Yard world, int seed, boolean byKey) {
    Random random = new Random(seed);
    world.clear();
    List<Entity> entities = new ArrayList<>(spawn(world, 2 * MAX_ROWS + 9));
    if (seed % 2 == 1) {
      Collections.shuffle(entities, random);
    }
    Snapshot snapshot = world.snapshot();
    for (int run = 0; run < 40; run++) {
      int kind = random.nextInt(8);
      boolean adds = random.nextBoolean();
      int from = random.nextInt(entities.size() / 2);
      int to = from + random.nextInt(entities.size() / 2);
      ComponentKey<Object> key = keyOf(world, value(kind, 0));
      for (int i = from; i < to; i++) {
        Entity entity = entities.get(i);
        if (adds) {
          world.set(entity, byKey ? key.of(value(kind, i)) : value(kind, i));
        } else if (byKey) {
          world.remove(entity, key);
        } else {
          world.remove(entity, key.type());
        }
      }
      switch (random.nextInt(10)) {
        case 0 -> world.step();
        case 1 -> world.trim();
        case 2 -> world.restore(snapshot);
        case 3 -> world.snapshot(snapshot);
        case 4 -> world.select(Heat.class).remove(Flag.class);
        case 5 -> Internals.checkInvariants(world);
        default -> {}
      }
    }
    world.step();
    Internals.checkInvariants(world);
  }

  private static Object value(int kind, int number) {
    return switch (kind) {
      case 0 -> new Label("label");
      case 1 -> new Score(number);
      case 2, 3, 4 -> new Flag();
      default -> new Heat(number);
    };
  }

  @SuppressWarnings("unchecked") // It is given values of this class alone.
  private static ComponentKey<Object> keyOf(World world, Object value) {
    return (ComponentKey<Object>) Internals.keyOf(world, value.getClass());
  }

  private static List<Entity> spawn(Yard world, int count) {
    return world.spawnEach(count, i -> new Object[] {new Body(i, -i, 3L * i, i / 2.0, i % 3 == 0)});
  }

  private static List<Entity> order(Yard world) {
    return world.select(Body.class).stream().toList();
  }
}
