package dev.colonnade.tests.entities;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;
import static dev.colonnade.tests.support.Refusals.assertBadState;

import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.tests.entities.Components.Handle;
import dev.colonnade.tests.entities.Components.Level;
import dev.colonnade.tests.entities.Components.Marked;
import dev.colonnade.tests.entities.Components.Mass;
import dev.colonnade.tests.entities.Components.Name;
import dev.colonnade.tests.entities.Components.Team;
import dev.colonnade.tests.support.Internals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class LifecycleTest extends ThingsTest {
  @Test
  void entityNeedsNoComponents() {
    Entity bare = world.spawn();
    assertThat(world.isAlive(bare)).isTrue();
    assertThat(bare.isNone()).isFalse();
    assertThat(world.entityCount()).isEqualTo(1);
  }

  @Test
  void entityOutlivesItsLastComponent() {
    Entity entity = world.spawn(new Mass(1));
    assertThat(world.remove(entity, Mass.class)).isTrue();
    assertThat(world.remove(entity, Mass.class)).isFalse();
    assertThat(world.isAlive(entity)).isTrue();
  }

  @Test
  void setAddsAndReplacesInOneCall() {
    Entity entity = world.spawn(new Mass(1), Team.RED);
    world.set(entity, new Name("rock"), new Mass(2));

    assertThat(world.get(entity, Mass.class)).isEqualTo(new Mass(2));
    assertThat(world.get(entity, Name.class)).isEqualTo(new Name("rock"));
    assertThat(world.get(entity, Team.class)).isEqualTo(Team.RED);
  }

  @Test
  void spawnManyGivesDistinctEntitiesWithValuesOfTheirOwn() {
    List<Entity> many = world.spawnMany(MAX_ROWS + 2, new Mass(5), new Name("rock"));
    world.set(many.get(0), new Mass(6));

    assertThat(many).containsNoDuplicates();
    assertThat(world.entityCount()).isEqualTo(MAX_ROWS + 2);
    assertThat(world.get(many.get(MAX_ROWS + 1), Mass.class)).isEqualTo(new Mass(5));
  }

  @Test
  void spawningNoEntitiesIsAllowed() {
    assertThat(world.spawnMany(0, new Mass(1))).isEmpty();
    assertThat(spawnNumbered(0)).isEmpty();
  }

  @Test
  void spawnEachMayGiveEachEntityOtherComponents() {
    List<Entity> mixed =
        world.spawnEach(4, i -> new Object[] {i % 2 == 0 ? new Mass(i) : new Handle()});

    assertThat(world.get(mixed.get(2), Mass.class)).isEqualTo(new Mass(2));
    assertThat(world.select(Handle.class)).containsExactly(mixed.get(1), mixed.get(3));
  }

  @Test
  void spawnEachMayReturnOneArrayAgainAndAgain() {
    Object[] reused = new Object[1];
    List<Entity> spawned =
        world.spawnEach(
            3,
            i -> {
              reused[0] = new Mass(i);
              return reused;
            });
    assertThat(world.get(spawned.get(0), Mass.class)).isEqualTo(new Mass(0));
  }

  @Test
  void despawnedHandleStaysDeadAfterSlotReuse() {
    Entity old = world.spawn(new Mass(1));
    world.despawn(old);
    Entity heir = world.spawn(new Mass(2));
    assertThat(heir.index()).isEqualTo(old.index());

    assertDead(old);
    script().late(late -> late.despawn(old)).commands(commands -> commands.set(old, new Mass(3)));
    world.play(0);
    assertThat(world.get(heir, Mass.class)).isEqualTo(new Mass(2));
  }

  enum Ending {
    SELECTION(world -> world.select(Mass.class).despawn()),
    CASCADE(world -> world.despawn(world.select(Marked.class).iterator().next())),
    CLEAR(World::clear),
    CLEAR_AND_TRIM(
        world -> {
          world.clear();
          world.trim();
        }),
    SELECTION_AND_TRIM(
        world -> {
          world.select().despawn();
          world.trim();
        });

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas capture nothing.
    final Consumer<World> action;

    Ending(Consumer<World> action) {
      this.action = action;
    }
  }

  @ParameterizedTest
  @EnumSource(Ending.class)
  void handlesStayDeadHoweverTheyDied(Ending ending) {
    Entity root = world.spawn(new Marked());
    List<Entity> old = spawnNumbered(200);
    old.forEach(child -> world.setParent(child, root));

    ending.action.accept(world);
    List<Entity> heirs = spawnNumbered(300);

    old.forEach(this::assertDead);
    assertThat(heirs).containsNoneIn(old);
    assertThat(world.select(Mass.class)).containsExactlyElementsIn(heirs);
  }

  @Test
  void despawningTwiceFreesTheSlotOnce() {
    world.spawn();
    Entity entity = world.spawn();

    assertThat(world.despawn(entity)).isTrue();
    assertThat(world.despawn(entity)).isFalse();
    assertThat(world.entityCount()).isEqualTo(1);
    assertThat(world.spawn().index()).isNotEqualTo(world.spawn().index());
  }

  @Test
  void slotIsRetiredWhenItsGenerationsAreUsedUp() {
    Entity first = world.spawn();
    world.despawn(first);
    Internals.skipToLastGeneration(world, first.index());
    Entity last = world.spawn(new Mass(1));
    assertThat(last.index()).isEqualTo(first.index());
    assertThat(world.get(last, Mass.class)).isEqualTo(new Mass(1));

    world.despawn(last);
    List<Entity> later = new ArrayList<>(world.spawnMany(3));
    world.clear();
    world.trim();
    later.addAll(world.spawnMany(5));

    assertThat(later.stream().map(Entity::index)).doesNotContain(first.index());
    assertThat(later).doesNotContain(Entity.NONE);
    assertDead(first);
    assertDead(last);
  }

  @Test
  void noneAndHandlesThatWereNeverIssuedAreDead() {
    Entity only = world.spawn(new Mass(1));
    assertDead(Entity.NONE);
    assertDead(new Entity(-1));
    assertDead(new Entity(only.id() + 1));
    assertDead(new Entity(only.id() + 1_000_000));
    assertDead(new Entity(only.id() + (1L << 32)));
  }

  @Test
  void nextHandleOfAFreeSlotIsNotAliveYet() {
    Entity old = world.spawn(new Mass(1));
    world.despawn(old);
    assertDead(new Entity(old.id() + (1L << 32)));
  }

  @Test
  void clearKeepsResourcesAndLeavesAUsableWorld() {
    spawnNumbered(3);
    world.spawn(new Disabled());
    world.setResource(new Level(7));
    world.clear();

    assertThat(world.entityCount()).isEqualTo(0);
    assertThat(world.resource(Level.class)).isEqualTo(new Level(7));
    Entity fresh = world.spawn(new Mass(1));
    world.play(0);
    assertThat(logged()).containsExactly(fresh);
  }

  @Test
  void describeShowsComponentsAndRelatives() {
    Entity parent = world.spawn();
    Entity child = world.spawn(new Mass(42), new Marked(), Team.BLUE);
    world.setParent(child, parent);

    for (Object part : List.of(child, parent, "Mass", 42, "Marked", "BLUE")) {
      assertThat(world.describe(child)).contains(part.toString());
    }
    assertThat(world.describe(parent)).contains(child.toString());
    world.despawn(child);
    assertThat(world.describe(child)).contains("dead");
  }

  private void assertDead(Entity entity) {
    assertThat(world.isAlive(entity)).isFalse();
    assertThat(world.has(entity, Mass.class)).isFalse();
    assertThat(world.find(entity, Mass.class)).isNull();
    assertThat(world.lookup(Mass.class).has(entity)).isFalse();
    assertThat(world.lookup(MutableMass.class).find(entity)).isNull();
    assertThat(world.parent(entity)).isEqualTo(Entity.NONE);
    assertThat(world.children(entity)).isEmpty();
    assertThat(world.remove(entity, Mass.class)).isFalse();
    assertThat(world.despawn(entity)).isFalse();
    assertBadState(() -> world.get(entity, Mass.class), entity);
    assertBadState(() -> world.set(entity, new Mass(9)), entity);
  }
}
