package dev.colonnade.tests.entityview;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static dev.colonnade.tests.support.Refusals.assertNullRefused;

import dev.colonnade.Entity;
import dev.colonnade.EntityView;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.annotations.With;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.NeedsAssertions;
import dev.colonnade.tests.support.Rendezvous;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class EntityViewTest extends WorldTest<EntityViewTest.Roll> {
  @Component
  record Rank(int value) {}

  @Component
  record Stamp(long id) {}

  @Component(sparse = true)
  record Badge() {}

  @Row
  record Listed(EntityView self, Rank rank) {}

  @Row
  @With(Rank.class)
  interface Visited {
    EntityView self();
  }

  static final class Probes {
    @ForEach
    @With(Rank.class)
    static void compare(EntityView self, Entity handle, Log log) {
      log.add(
          List.of(
              self.get(),
              self.id(),
              self.index(),
              self.is(handle),
              self.is(Entity.NONE),
              self.toString()));
    }

    @ForEach
    @SortedBy(component = Rank.class, field = "value")
    static void sorted(EntityView self, Log log) {
      log.add(self.get());
    }

    @ForEach
    @With(Rank.class)
    static void keep(EntityView self, Log log) {
      log.add(self);
    }

    @ForEach
    @SortedBy(component = Rank.class, field = "value")
    static void keepSorted(EntityView self, Log log) {
      log.add(self);
    }

    @OnAdd(Badge.class)
    static void pin(EntityView self, Log log) {
      log.add(self.get());
    }

    @OnRemove(Badge.class)
    static void unpin(EntityView self, Log log) {
      log.add(self.get());
    }
  }

  static final class Stamping {
    @ForEach(parallel = true)
    static void stamp(EntityView self, MutableStamp stamp, @Read Rendezvous rendezvous) {
      rendezvous.arrive();
      stamp.id(self.id());
    }
  }

  @Ecs
  interface Roll extends World {
    @Schedule(Probes.class)
    void probe();

    @Schedule(Stamping.class)
    void stamp();
  }

  EntityViewTest() {
    super(Roll.class);
  }

  /** An entity whose index has been used before, so that its generation matters. */
  private Entity successor(Object... components) {
    world.despawn(world.spawn());
    return world.spawn(components);
  }

  private static List<Object> factsOf(Entity entity) {
    return List.of(entity, entity.id(), entity.index(), true, false, entity.toString());
  }

  @Test
  void viewAgreesWithTheHandle() {
    Entity first = successor(new Rank(1));
    Entity second = world.spawn(new Rank(2));
    world.systems().run("Probes.compare", 0);
    assertThat(logged()).containsExactly(factsOf(first), factsOf(second));
  }

  @Test
  void viewFollowsTheOrderOfASort() {
    Entity high = successor(new Rank(2));
    Entity low = world.spawn(new Rank(1), new Stamp(0));
    world.systems().run("Probes.sorted", 0);
    assertThat(logged()).containsExactly(low, high).inOrder();
  }

  @Test
  void hooksSeeTheirEntity() {
    Entity entity = successor(new Badge());
    world.despawn(entity);
    assertThat(logged()).containsExactly(entity, entity);
  }

  @Test
  void rowsOfBothKindsHoldOne() {
    List<Entity> all = List.of(successor(new Rank(1)), world.spawn(new Rank(2)));
    List<Entity> visited = new ArrayList<>();
    world.query(Visited.class).forEach(row -> visited.add(row.self().get()));
    List<Listed> kept = world.query(Listed.class).stream().toList();

    assertThat(visited).isEqualTo(all);
    assertThat(kept.stream().map(row -> row.self().get()).toList()).isEqualTo(all);
  }

  @Test
  void eachThreadHasItsOwnView() {
    Roll threaded = open(builder().threads(3));
    threaded.resource(Rendezvous.class).expectTwoThreads();
    List<Entity> all = threaded.spawnMany(MAX_ROWS + 1, new Stamp(0));
    threaded.stamp();

    assertThat(threaded.resource(Rendezvous.class).twoThreadsMet()).isTrue();
    assertThat(all.stream().filter(entity -> threaded.get(entity, Stamp.class).id() != entity.id()))
        .isEmpty();
  }

  @Test
  void viewOfAHandleTellsGenerationsApart() {
    Entity dead = world.spawn();
    world.despawn(dead);
    Entity heir = world.spawn();
    EntityView view = EntityView.of(heir);

    assertThat(view.index()).isEqualTo(dead.index());
    assertThat(view.is(dead)).isFalse();
    assertThat(view.get()).isEqualTo(heir);
    assertNullRefused(() -> view.is(null), "entity");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Probes.keep", "Probes.keepSorted"})
  @NeedsAssertions
  void viewIsStaleAfterItsSystem(String system) {
    world.spawnMany(2, new Rank(1));
    world.systems().run(system, 0);

    List<Object> kept = logged();
    assertThat(kept).hasSize(2);
    kept.forEach(view -> assertBadState(((EntityView) view)::get, "stale", "get()"));
  }
}
