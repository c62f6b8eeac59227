package dev.colonnade.tests.peek;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;
import static dev.colonnade.tests.support.Refusals.assertNullRefused;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.tests.peek.Components.Aim;
import dev.colonnade.tests.peek.Components.Boss;
import dev.colonnade.tests.peek.Components.Health;
import dev.colonnade.tests.peek.Components.Range;
import dev.colonnade.tests.support.Rendezvous;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class PeekTest extends WorldTest<Range> {
  PeekTest() {
    super(Range.class);
  }

  @Test
  void peekFollowsEntitiesAcrossChunksAndGrowth() {
    Lookup<HealthView> healths = world.lookup(HealthView.class);
    Entity minion = world.spawn(new Health(1));
    Entity boss = world.spawn(new Health(2), new Boss());
    assertThat(healths.peek(boss).points()).isEqualTo(2);
    assertThat(healths.peek(minion.id()).points()).isEqualTo(1);

    world.spawnMany(500, new Health(0));
    world.set(minion, new Health(3));
    assertThat(healths.peek(minion).points()).isEqualTo(3);
  }

  @Test
  void peekIsNullWithoutTheComponentOrTheEntity() {
    Entity dead = world.spawn(new Health(1));
    world.despawn(dead);
    world.spawn(new Health(2));
    Entity lacking = world.spawn(new Boss());
    for (Lookup<?> lookup : List.of(world.lookup(HealthView.class), world.lookup(Health.class))) {
      assertThat(lookup.peek(dead)).isNull();
      assertThat(lookup.peek(lacking)).isNull();
      assertThat(lookup.peek(Entity.NONE)).isNull();
      assertThat(lookup.peek(-1L)).isNull();
      assertThat(lookup.peek(Long.MAX_VALUE)).isNull();
      assertNullRefused(() -> lookup.peek(null), "entity");
    }
  }

  @Test
  void peekLeavesCopiesAndSeparateViewsAlone() {
    Entity first = world.spawn(new Health(1));
    Entity second = world.spawn(new Health(2));
    Lookup<HealthView> views = world.lookup(HealthView.class);
    Lookup<Health> copies = world.lookup(Health.class);
    HealthView found = views.find(first);
    Health copy = copies.peek(first);

    assertThat(views.peek(second).get()).isEqualTo(copies.peek(second));
    assertThat(found.points()).isEqualTo(1);
    assertThat(copy).isEqualTo(new Health(1));
  }

  @Test
  void twoLookupsOfOneComponentHaveAViewEach() {
    world.spawn(new Health(1), new Aim(world.spawn(new Health(2)), 0));
    world.systems().run("Probes.compare", 0);
    assertThat(logged()).containsExactly(1, 2).inOrder();
  }

  @Test
  void writesMarkTheEntityThatWasPeekedAt() {
    Entity minion = world.spawn(new Health(5));
    Entity spared = world.spawn(new Health(0));
    Entity boss = world.spawn(new Health(5), new Boss());
    Stream.of(minion, spared, Entity.NONE, boss).forEach(target -> world.spawn(new Aim(target, 0)));
    world.systems().run("Probes.changed", 0);
    assertThat(logged()).hasSize(3);

    world.systems().run("Probes.strike", 0);
    world.systems().run("Probes.changed", 0);
    assertThat(logged()).containsExactly(minion, boss);
    assertThat(world.get(boss, Health.class)).isEqualTo(new Health(4));
  }

  @Test
  void eachThreadPeeksThroughItsOwnView() {
    Range threaded = open(builder().threads(3));
    threaded.resource(Rendezvous.class).expectTwoThreads();
    List<Entity> targets = threaded.spawnEach(MAX_ROWS + 1, i -> new Object[] {new Health(i)});
    List<Entity> scouts =
        threaded.spawnEach(targets.size(), i -> new Object[] {new Aim(targets.get(i), -1)});
    threaded.scout();

    assertThat(threaded.resource(Rendezvous.class).twoThreadsMet()).isTrue();
    assertThat(
            IntStream.range(0, scouts.size())
                .filter(i -> threaded.get(scouts.get(i), Aim.class).seen() != i))
        .isEmpty();
  }

  @Test
  void entityFieldIsReadAsAnId() {
    Entity target = world.spawn();
    Entity holder = world.spawn(new Aim(target, 0));

    assertThat(world.lookup(AimView.class).get(holder).targetId()).isEqualTo(target.id());
    assertThat(MutableAim.of(new Aim(target, 0)).targetId()).isEqualTo(target.id());
  }

  @Test
  void lookupWithOnlyTheReleasedMethodsCanPeek() {
    Entity known = world.spawn();
    Map<Entity, Health> healths = Map.of(known, new Health(1));
    Lookup<Health> fake =
        new Lookup<>() {
          @Override
          public boolean has(Entity entity) {
            return healths.containsKey(entity);
          }

          @Override
          public Health get(Entity entity) {
            return healths.get(entity);
          }

          @Override
          public Health find(Entity entity) {
            return healths.get(entity);
          }
        };

    assertThat(fake.peek(known)).isEqualTo(new Health(1));
    assertThat(fake.peek(known.id())).isEqualTo(new Health(1));
    assertThat(fake.peek(Entity.NONE)).isNull();
  }
}
