package dev.colonnade.tests.spare;

import static com.google.common.truth.Truth.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.WorldTest;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpareMemoryTest extends WorldTest<SpareMemoryTest.Game> {
  private static final long ALLOWANCE = 16 << 20;

  @Component
  record Wide(long a, long b, long c, long d, long e, long f, long g, long h) {}

  @Component
  record Stage() {}

  @Component(sparse = true)
  record Spell(long a, long b, long c, long d) {}

  static final class Aging {
    private Aging() {}

    @ForEach
    static void age(MutableWide wide) {
      wide.addA(1);
    }
  }

  @Ecs(include = {Stage.class, Spell.class})
  interface Game extends World {
    @Schedule(Aging.class)
    void update();
  }

  SpareMemoryTest() {
    super(Game.class);
  }

  @Test
  void crowdThatPassesThroughArchetypesLeavesBoundedMemoryBehind() {
    List<Entity> crowd =
        new ArrayList<>(world.spawnMany(10_000, wide(0), stage(0).of(new Stage())));
    long peak = world.stats().bytes();

    for (int i = 0; i < 30; i++) {
      // In every other archetype one stays behind.
      crowd.subList(0, i % 2).clear();
      for (Entity entity : crowd) {
        world.set(entity, stage(i + 1).of(new Stage()));
        world.remove(entity, stage(i));
      }
      world.update();
      assertThat(world.stats().bytes()).isAtMost(4 * peak + ALLOWANCE);
    }
    assertThat(world.get(crowd.get(0), Wide.class)).isEqualTo(wide(30));
  }

  @Test
  void sparseComponentsThatHaveGoneLeaveBoundedMemoryBehind() {
    Entity caster = world.spawnMany(10_000, wide(0)).get(0);
    long peak = world.stats().bytes();

    for (int i = 0; i < 100; i++) {
      ComponentKey<Spell> spell = world.variant(Spell.class, "s" + i);
      world.set(caster, spell.of(new Spell(i, 0, 0, 0)));
      assertThat(world.get(caster, spell).a()).isEqualTo(i);
      world.remove(caster, spell);
    }

    assertThat(world.stats().bytes()).isAtMost(6 * peak + ALLOWANCE);
  }

  @Test
  void stepsPassOverAbandonedArchetypesUntilAnEntityReturns() {
    for (int i = 0; i < 2000; i++) {
      world.despawn(world.spawn(wide(0), stage(i).of(new Stage())));
    }
    assertThat(Internals.awakeArchetypes(world)).isAtMost(65);

    Entity returned = world.spawn(wide(0), stage(3).of(new Stage()));
    world.update();

    assertThat(world.get(returned, Wide.class)).isEqualTo(wide(1));
  }

  @Test
  void stepsPassOverThousandsOfArchetypesThatWereAbandonedTwice() {
    for (int i = 0; i < 10_000; i++) {
      world.despawn(world.spawn(wide(0), stage(i % 5000).of(new Stage())));
    }

    assertThat(Internals.awakeArchetypes(world)).isAtMost(2500);
  }

  @Test
  void wavesThroughAFewHundredArchetypesSettle() {
    for (int i = 0; i < 600; i++) {
      passWave(i % 300);
    }
    long settled = world.stats().bytes();

    for (int i = 0; i < 300; i++) {
      passWave(i);
      assertThat(world.stats().bytes()).isEqualTo(settled);
    }
  }

  @Test
  void reusedSnapshotKeepsItsCopyOfTheCrowdWhileOtherArchetypesComeAndGo() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    world.spawnMany(4000, wide(0));
    long crowdBytes = 4000L * 8 * Long.BYTES;
    Snapshot snapshot = world.snapshot();

    for (int i = 0; i < 100; i++) {
      List<Entity> wave = world.spawnMany(100, wide(0), stage(i).of(new Stage()));
      long before = threads.getCurrentThreadAllocatedBytes();
      world.snapshot(snapshot);
      assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(crowdBytes);
      wave.forEach(world::despawn);
    }
  }

  @Test
  void snapshotComesBackAfterItsArchetypesHaveFallenAsleep() {
    List<Entity> first = world.spawnEach(50, i -> new Object[] {wide(i), stage(i).of(new Stage())});
    Snapshot snapshot = world.snapshot();
    world.clear();
    world.trim();
    for (int i = 300; i >= 0; i--) {
      world.despawn(world.spawn(wide(0), stage(i).of(new Stage())));
    }

    world.restore(snapshot);
    world.update();

    for (int i = 0; i < first.size(); i++) {
      assertThat(world.get(first.get(i), Wide.class)).isEqualTo(wide(i + 1));
    }
  }

  @Test
  void variantsBeyondTheTablesWorkAsTheFirstDo() {
    for (int i = 0; i < 300; i++) {
      stage(i);
    }
    ComponentKey<Wide> late = world.variant(Wide.class, "late");
    ComponentKey<Spell> spell = world.variant(Spell.class, "late");
    Lookup<Wide> lookup = world.lookup(late);
    Entity without = world.spawn(wide(1));
    Entity entity = world.spawn(wide(2), late.of(wide(3)), spell.of(new Spell(4, 0, 0, 0)));

    world.set(entity, stage(299).of(new Stage()));
    world.restore(world.snapshot());

    assertThat(lookup.get(entity)).isEqualTo(wide(3));
    assertThat(lookup.find(without)).isNull();
    assertThat(world.lookup(spell).get(entity).a()).isEqualTo(4);
    assertThat(world.select().with(spell, late)).containsExactly(entity);
    world.despawn(entity);
    assertThat(lookup.has(entity)).isFalse();
  }

  private void passWave(int stage) {
    world.spawnMany(200, wide(0), stage(stage).of(new Stage())).forEach(world::despawn);
  }

  private ComponentKey<Stage> stage(int number) {
    return world.variant(Stage.class, "s" + number);
  }

  private static Wide wide(long a) {
    return new Wide(a, 0, 0, 0, 0, 0, 0, 0);
  }
}
