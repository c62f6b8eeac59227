package dev.colonnade.tests.queries;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;
import static dev.colonnade.tests.support.Refusals.assertBadState;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.tests.queries.Components.Aim;
import dev.colonnade.tests.queries.Components.Arena;
import dev.colonnade.tests.queries.Components.Armour;
import dev.colonnade.tests.queries.Components.Boss;
import dev.colonnade.tests.queries.Components.Brain;
import dev.colonnade.tests.queries.Components.Health;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class LookupTest extends WorldTest<Arena> {
  LookupTest() {
    super(Arena.class);
  }

  @Test
  void systemWritesAnotherEntityAndSkipsAbsentDeadAndNone() {
    Entity bare = world.spawn(new Health(100));
    Entity armoured = world.spawn(new Health(100), new Armour(4));
    Entity dead = world.spawn(new Health(100));
    for (Entity target : List.of(bare, bare, armoured, dead, Entity.NONE, world.spawn())) {
      world.spawn(new Aim(target));
    }
    world.despawn(dead);
    Entity heir = world.spawn(new Health(100));
    world.systems().run("Combat.strike", 0);

    assertThat(Stream.of(bare, armoured, heir).map(e -> world.get(e, Health.class).points()))
        .containsExactly(80, 94, 100)
        .inOrder();
  }

  @Test
  void systemLooksUpCopiesObjectsAndTags() {
    Brain brain = new Brain();
    world.spawn(new Aim(world.spawn(new Health(3), brain, new Boss())));
    world.spawn(new Aim(world.spawn()));
    world.systems().run("Combat.inspect", 0);
    assertThat(logged()).containsExactly(new Health(3), brain, true, null, null, false).inOrder();
  }

  @Test
  void keptLookupFollowsTheWorld() {
    Lookup<Health> healths = world.lookup(Health.class);
    Entity first = world.spawn(new Health(1));
    assertThat(healths.get(first)).isEqualTo(new Health(1));

    List<Entity> many = world.spawnMany(MAX_ROWS + 1, new Health(2));
    world.set(first, new Boss());
    assertThat(healths.get(first)).isEqualTo(new Health(1));
    assertThat(healths.get(many.get(MAX_ROWS))).isEqualTo(new Health(2));

    world.clear();
    world.trim();
    Entity fresh = world.spawn(new Armour(1), new Health(3));
    assertThat(healths.has(first)).isFalse();
    assertThat(healths.get(fresh)).isEqualTo(new Health(3));
    assertBadState(() -> healths.get(first), first);
  }

  @Test
  void eachViewIsBoundToItsOwnEntity() {
    Entity giver = world.spawn(new Health(10));
    Entity taker = world.spawn(new Health(1));
    Lookup<MutableHealth> healths = world.lookup(MutableHealth.class);
    MutableHealth from = healths.get(giver);
    MutableHealth to = healths.get(taker);
    to.addPoints(from.points());
    from.points(0);

    assertThat(world.get(giver, Health.class)).isEqualTo(new Health(0));
    assertThat(world.get(taker, Health.class)).isEqualTo(new Health(11));
  }
}
