package dev.colonnade.tests.queries;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.tests.queries.Components.Arena;
import dev.colonnade.tests.queries.Components.Armour;
import dev.colonnade.tests.queries.Components.Boss;
import dev.colonnade.tests.queries.Components.Brain;
import dev.colonnade.tests.queries.Components.Health;
import dev.colonnade.tests.queries.Components.Living;
import dev.colonnade.tests.queries.Components.Shielded;
import dev.colonnade.tests.queries.Components.Thinker;
import dev.colonnade.tests.queries.Components.Victim;
import dev.colonnade.tests.support.WorldTest;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class QueryTest extends WorldTest<Arena> {
  QueryTest() {
    super(Arena.class);
  }

  @Test
  void iteratorStreamAndCountAgree() {
    Query<Living> living = world.query(Living.class);
    assertThat(living).isEmpty();
    Entity one = world.spawn(new Health(1));
    Entity two = world.spawn(new Health(2), new Boss());
    world.spawn(new Boss());

    assertThat(living)
        .containsExactly(new Living(one, new Health(1)), new Living(two, new Health(2)));
    assertThat(living.stream()).containsExactlyElementsIn(living).inOrder();
    assertThat(living.count()).isEqualTo(2);
  }

  @Test
  void systemWritesThroughFilteredRows() {
    Entity bare = world.spawn(new Health(100));
    Entity armoured = world.spawn(new Health(100), new Armour(1));
    Entity shielded = world.spawn(new Health(100), new Shielded());
    world.systems().run("Combat.blast", 0);

    assertThat(Stream.of(bare, armoured, shielded).map(e -> world.get(e, Health.class).points()))
        .containsExactly(90, 99, 100)
        .inOrder();
  }

  @Test
  void rowThatNoSystemNamesIsKnownFromItsPackage() {
    Brain brain = new Brain();
    world.spawn(brain, new Boss(), new Shielded());
    world.spawn(new Brain(), new Boss());
    world.spawn(new Brain(), new Shielded());
    assertThat(world.query(Thinker.class).single()).isEqualTo(new Thinker(brain, null));
  }

  @Test
  void singleRefusesNoneAndMany() {
    assertBadState(world.query(Living.class)::single, "Living");
    world.spawnMany(2, new Health(1));
    assertBadState(world.query(Living.class)::single, "Living");
  }

  @Test
  void queryRunsInsideItself() {
    world.spawnMany(2, new Health(1));
    world.spawnMany(2, new Health(1), new Boss());
    world.systems().run("Combat.pairs", 0);

    List<Object> triples = logged();
    assertThat(triples).hasSize(4 * 4 * 4);
    assertThat(triples).containsNoDuplicates();
  }

  @Test
  void collectedRowsKeepTheirOwnViews() {
    world.spawnEach(3, i -> new Object[] {new Health(i)});
    List<Victim> rows = world.query(Victim.class).stream().toList();
    assertThat(rows.stream().map(row -> row.health().points())).containsExactly(0, 1, 2);
  }

  @Test
  void exhaustedIteratorThrows() {
    world.spawn(new Health(1));
    for (Iterator<?> iterator :
        List.of(world.query(Living.class).iterator(), world.select().iterator())) {
      iterator.next();
      assertThat(iterator.hasNext()).isFalse();
      assertThrows(NoSuchElementException.class, iterator::next);
    }
  }

  @Test
  void iteratorsFailFastAfterAnyStructuralChange() {
    List<Consumer<Entity>> changes =
        List.of(
            e -> world.spawn(),
            world::despawn,
            e -> world.set(e, new Boss()),
            e -> world.remove(e, Health.class),
            e -> world.select().set(new Boss()),
            e -> world.select().despawn(),
            e -> world.clear());
    for (Consumer<Entity> change : changes) {
      world.clear();
      Entity first = world.spawnMany(3, new Health(1)).get(0);
      List<Iterator<?>> iterators =
          List.of(world.query(Living.class).iterator(), world.select().iterator());
      iterators.forEach(Iterator::next);
      change.accept(first);
      iterators.forEach(
          iterator -> assertThrows(ConcurrentModificationException.class, iterator::next));
    }
  }

  @Test
  void loopThatDespawnsNeverEndsSilentlyWithEntitiesUnvisited() {
    world.spawnMany(2, new Health(1));
    assertThrows(
        ConcurrentModificationException.class,
        () -> world.select(Health.class).forEach(world::despawn));
    world.spawn(new Health(1));
    assertThrows(
        ConcurrentModificationException.class,
        () -> world.query(Living.class).stream().forEach(row -> world.despawn(row.entity())));
  }

  @Test
  void replacingValuesWhileIteratingIsNoStructuralChange() {
    world.spawnMany(3, new Health(1));
    for (Living row : world.query(Living.class)) {
      world.set(row.entity(), new Health(row.health().points() + 1));
    }
    assertThat(world.query(Living.class).stream().map(row -> row.health().points()))
        .containsExactly(2, 2, 2);
  }
}
