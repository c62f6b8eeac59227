package dev.colonnade.tests.sparse;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.World;
import dev.colonnade.tests.sparse.Components.Health;
import dev.colonnade.tests.sparse.Components.Poison;
import dev.colonnade.tests.sparse.Components.Stunned;
import dev.colonnade.tests.sparse.Components.Ward;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;

/** The base of the tests of sparse components. */
abstract class WardTest extends WorldTest<Ward> {
  WardTest() {
    super(Ward.class);
  }

  /** Runs one of the probes, and returns what it logged. */
  final List<Object> probe(String system) {
    world.systems().run("Probes." + system, 0);
    return logged();
  }

  /**
   * Spawns entities whose health is their number. Every third is poisoned, and every fifth stunned.
   */
  static List<Entity> crowd(World world, int count) {
    List<Entity> all = world.spawnEach(count, i -> new Object[] {new Health(i)});
    for (int i = 0; i < count; i++) {
      if (i % 3 == 0) {
        world.set(all.get(i), new Poison(i));
      }
      if (i % 5 == 0) {
        world.set(all.get(i), new Stunned());
      }
    }
    return all;
  }

  /** Asserts that the living members of a crowd have the effects that they started with. */
  final void assertEffectsIntact(List<Entity> crowd) {
    Lookup<Poison> poisons = world.lookup(Poison.class);
    Lookup<Stunned> stuns = world.lookup(Stunned.class);
    for (int i = 0; i < crowd.size(); i++) {
      Entity entity = crowd.get(i);
      boolean alive = world.isAlive(entity);
      assertThat(poisons.find(entity)).isEqualTo(alive && i % 3 == 0 ? new Poison(i) : null);
      assertThat(stuns.has(entity)).isEqualTo(alive && i % 5 == 0);
    }
    Internals.checkInvariants(world);
  }
}
