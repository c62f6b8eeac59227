package dev.colonnade.tests.rows;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static dev.colonnade.tests.support.Refusals.assertNullRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.tests.rows.Components.Armour;
import dev.colonnade.tests.rows.Components.Boss;
import dev.colonnade.tests.rows.Components.Brain;
import dev.colonnade.tests.rows.Components.Field;
import dev.colonnade.tests.rows.Components.Guild;
import dev.colonnade.tests.rows.Components.Health;
import dev.colonnade.tests.rows.Components.Kept;
import dev.colonnade.tests.rows.Components.Living;
import dev.colonnade.tests.rows.Components.Partial;
import dev.colonnade.tests.rows.Components.Ranked;
import dev.colonnade.tests.rows.Components.Whole;
import dev.colonnade.tests.support.NeedsAssertions;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class InterfaceRowTest extends WorldTest<Field> {
  InterfaceRowTest() {
    super(Field.class);
  }

  private List<Entity> spawn(int count) {
    return world.spawnEach(count, i -> new Object[] {new Health(i)});
  }

  @Test
  void everyLoopVisitsTheSameRowsInTheSameOrder() {
    List<Entity> all = spawn(MAX_ROWS + 5);
    world.set(all.get(9), new Boss());
    world.despawn(all.get(64));
    world.despawn(all.get(MAX_ROWS - 1));
    List<Entity> inFor = new ArrayList<>();
    List<Entity> inForEach = new ArrayList<>();
    List<Entity> ofRecords = new ArrayList<>();
    for (Living row : world.query(Living.class)) {
      inFor.add(row.entity());
      assertThat(all.get(row.points())).isEqualTo(row.entity());
    }
    world.query(Living.class).forEach(row -> inForEach.add(all.get(row.points())));
    world.query(Kept.class).forEach(row -> ofRecords.add(row.entity()));

    world.trim();
    List<Entity> expected = world.select(Health.class).stream().toList();
    assertThat(expected).hasSize(MAX_ROWS + 3);
    assertThat(inFor).isEqualTo(expected);
    assertThat(inForEach).isEqualTo(expected);
    assertThat(ofRecords).isEqualTo(expected);
  }

  @Test
  void loopsNestOverOneQuery() {
    spawn(2);
    Query<Living> query = world.query(Living.class);
    List<String> triples = new ArrayList<>();
    query.forEach(
        a -> {
          for (Living b : query) {
            query.forEach(c -> triples.add("" + a.points() + b.points() + c.points()));
          }
        });

    assertThat(triples)
        .containsExactly("000", "001", "010", "011", "100", "101", "110", "111")
        .inOrder();
  }

  @Test
  void methodsReturnEveryKindOfField() {
    Brain brain = new Brain();
    Object spare = world.variant(Armour.class, "spare").of(new Armour(3));
    spawn(1);
    Entity entity =
        world.spawn(new Health(1), new Armour(2), new Boss(), brain, Guild.MASONS, spare);
    List<Object> seen = new ArrayList<>();
    world.query(Whole.class).forEach(row -> seen.add(fieldsOf(row)));
    seen.add(fieldsOf(world.query(Whole.class).single()));

    List<Object> expected =
        List.of(entity, new Health(1), 2, new Boss(), brain, Guild.MASONS, new Armour(3));
    assertThat(seen).containsExactly(expected, expected);
  }

  private static List<Object> fieldsOf(Whole row) {
    return List.of(
        row.entity(),
        row.copy(),
        row.view().plates(),
        row.tag(),
        row.object(),
        row.family(),
        row.variant());
  }

  @Test
  void maybeMethodsReturnNullForWhatIsAbsent() {
    Brain brain = new Brain();
    Object spare = world.variant(Armour.class, "spare").of(new Armour(3));
    spawn(1);
    world.spawn(new Health(1), new Armour(2), new Boss(), brain, Guild.MASONS, spare);
    List<Object> seen = new ArrayList<>();
    for (Partial row : world.query(Partial.class)) {
      seen.add(
          Arrays.asList(
              row.row(),
              row.chunk() == null ? null : row.chunk().plates(),
              row.matches(),
              row.object(),
              row.location()));
    }

    assertThat(seen)
        .containsExactly(
            Collections.nCopies(5, null),
            List.of(new Armour(2), 3, new Boss(), brain, Guild.MASONS));
  }

  @Test
  void filtersAndSortKeysApply() {
    world.spawn(new Health(1), new Boss());
    world.spawn(new Health(2), new Armour(1));
    world.spawn(new Health(3), new Boss());
    world.spawn(new Health(4), new Boss(), new Brain());
    world.spawn(new Health(5));
    List<Integer> seen = new ArrayList<>();
    world.query(Ranked.class).forEach(row -> seen.add(row.health().points()));
    for (Ranked row : world.query(Ranked.class)) {
      seen.add(row.health().points());
    }

    assertThat(seen).containsExactly(3, 2, 1, 3, 2, 1).inOrder();
  }

  @Test
  void changeFilterSeesOnlyWhatARowWrote() {
    Entity minion = spawn(1).get(0);
    Entity boss = world.spawn(new Health(5), new Boss());
    world.probe();
    assertThat(logged()).containsExactly(minion, boss);

    world.probe();
    assertThat(logged()).containsExactly(boss);
    assertThat(world.get(boss, Health.class)).isEqualTo(new Health(3));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void structuralChangeEndsALoopAtOnce(int count) {
    spawn(count);
    Query<Living> query = world.query(Living.class);
    List<Entity> spawned = new ArrayList<>();
    assertThrows(
        ConcurrentModificationException.class,
        () -> query.forEach(row -> spawned.add(world.spawn())));
    assertThrows(
        ConcurrentModificationException.class,
        () -> {
          for (Living row : query) {
            spawned.add(world.spawn(new Armour(row.points())));
          }
        });

    assertThat(spawned).hasSize(2);
  }

  @Test
  void rowsOfAStreamAndOfSingleOutliveADespawn() {
    List<Entity> all = spawn(3);
    world.set(all.get(2), new Boss());
    List<Living> rows = world.query(Living.class).stream().toList();
    Ranked boss = world.query(Ranked.class).single();
    rows.forEach(row -> world.despawn(row.entity()));

    assertThat(rows.stream().map(Living::entity)).containsExactlyElementsIn(all);
    assertThat(boss.health()).isEqualTo(new Health(2));
    assertThat(world.entityCount()).isEqualTo(0);
  }

  @Test
  void viewFromARowStaysWithItsEntity() {
    spawn(3);
    List<HealthView> views = new ArrayList<>();
    world.query(Living.class).forEach(row -> views.add(row.health()));
    assertThat(views.stream().map(HealthView::points)).containsExactly(0, 1, 2).inOrder();
  }

  @Test
  void emptyQueryHasNoNextRowAndNullIsRefused() {
    assertThrows(NoSuchElementException.class, world.query(Living.class).iterator()::next);
    assertNullRefused(() -> world.query(Living.class).forEach(null), "action");
  }

  @Test
  @NeedsAssertions
  void rowIsStaleOnceItsLoopHasMovedOn() {
    spawn(2);
    List<Living> kept = new ArrayList<>();
    world
        .query(Living.class)
        .forEach(
            row -> {
              kept.forEach(earlier -> assertBadState(earlier::entity, "stale"));
              kept.add(row);
            });
    for (Living row : world.query(Living.class)) {
      kept.forEach(earlier -> assertBadState(earlier::entity, "stale"));
      kept.add(row);
    }

    assertThat(kept).hasSize(4);
    kept.forEach(row -> assertBadState(row::health, "stale", "stream()"));
  }
}
