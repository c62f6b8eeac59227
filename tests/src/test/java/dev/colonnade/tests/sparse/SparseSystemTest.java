package dev.colonnade.tests.sparse;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.ComponentKey;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Query;
import dev.colonnade.tests.sparse.Components.Angry;
import dev.colonnade.tests.sparse.Components.Armour;
import dev.colonnade.tests.sparse.Components.Aura;
import dev.colonnade.tests.sparse.Components.Awake;
import dev.colonnade.tests.sparse.Components.Calm;
import dev.colonnade.tests.sparse.Components.Element;
import dev.colonnade.tests.sparse.Components.Gait;
import dev.colonnade.tests.sparse.Components.Grudge;
import dev.colonnade.tests.sparse.Components.Health;
import dev.colonnade.tests.sparse.Components.Hum;
import dev.colonnade.tests.sparse.Components.Hurrying;
import dev.colonnade.tests.sparse.Components.Limping;
import dev.colonnade.tests.sparse.Components.Mood;
import dev.colonnade.tests.sparse.Components.Patient;
import dev.colonnade.tests.sparse.Components.Poison;
import dev.colonnade.tests.sparse.Components.Struck;
import dev.colonnade.tests.sparse.Components.Stunned;
import dev.colonnade.tests.sparse.Components.Ward;
import dev.colonnade.tests.support.Rendezvous;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Systems, queries and hooks treat a sparse component like any other. */
final class SparseSystemTest extends WardTest {
  @Test
  void systemTakesEveryKindAndNeedsThemAll() {
    Aura aura = new Aura();
    Entity lacking = world.spawn(new Poison(1), new Stunned(), Element.FIRE);
    Entity whole = world.spawn(new Poison(5), new Stunned(), aura, Element.ICE);

    assertThat(probe("required")).containsExactly(new Stunned(), aura, Element.ICE).inOrder();
    assertThat(world.get(whole, Poison.class)).isEqualTo(new Poison(6));
    assertThat(world.get(lacking, Poison.class)).isEqualTo(new Poison(1));
  }

  @Test
  void filtersDecideRowByRow() {
    world.spawn(new Health(0));
    world.spawn(new Health(1), new Stunned());
    world.spawn(new Health(2), new Poison(1));
    world.spawn(new Health(3), new Armour(1));
    world.spawn(new Health(4), new Armour(1), new Stunned());
    world.spawn(new Health(5), new Calm());
    world.spawn(new Health(6), new Stunned(), new Poison(1), new Disabled());

    assertThat(probe("with")).containsExactly(1, 4);
    assertThat(probe("without")).containsExactly(0, 2);
    assertThat(probe("anySparse")).containsExactly(1, 2, 4);
    assertThat(probe("anyMixed")).containsExactly(2, 3);
  }

  @ParameterizedTest
  @ValueSource(ints = {63, 64, 65, 129, 16_385})
  void runsOfRowsEndAtWordAndChunkBoundaries(int count) {
    crowd(world, count);

    assertThat(probe("with"))
        .isEqualTo(IntStream.range(0, count).filter(i -> i % 5 == 0).boxed().toList());
    assertThat(probe("without"))
        .isEqualTo(IntStream.range(0, count).filter(i -> i % 5 != 0).boxed().toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"maybe", "maybeListed"})
  void maybeIsNullOnlyInTheRowsThatLackIt(String system) {
    Object[] all = {
      new Poison(4),
      new Grudge(Entity.NONE, "debt"),
      new Stunned(),
      new Aura(),
      Element.ICE,
      new Limping(2)
    };
    List<Object> none = Collections.nCopies(all.length, null);
    world.spawn(new Health(0));
    world.set(world.spawn(new Health(1)), all);
    world.spawn(new Health(2));
    world.spawn(new Health(3), new Armour(1));

    assertThat(probe(system)).containsExactly(none, List.of(all), none, none);
  }

  @Test
  void fromParentTestsTheParentsRow() {
    Entity healthy = world.spawn(new Health(0));
    Entity poisoned = world.spawn(new Health(0), new Poison(7));
    Entity both = world.spawn(new Health(0), new Poison(8), new Stunned());
    world.setParent(world.spawn(new Health(1), new Poison(1)), healthy);
    world.setParent(world.spawn(new Health(2), new Stunned()), poisoned);
    world.setParent(world.spawn(new Health(3)), both);
    assertThat(probe("inherit"))
        .containsExactly(Arrays.asList(2, 7, null), List.of(3, 8, new Stunned()));

    world.remove(both, Poison.class);
    world.set(healthy, new Poison(9));
    assertThat(probe("inherit"))
        .containsExactly(Arrays.asList(1, 9, null), Arrays.asList(2, 7, null));
  }

  @Test
  void parentsFirstReachesTheLeavesInOneStep() {
    Entity leaf = world.spawn(new Poison(1));
    Entity middle = world.spawn(new Poison(10));
    Entity root = world.spawn();
    world.setParent(leaf, middle);
    world.setParent(middle, root);
    probe("spread");
    assertThat(world.get(leaf, Poison.class)).isEqualTo(new Poison(11));

    world.set(root, new Poison(100));
    probe("spread");
    assertThat(world.get(leaf, Poison.class)).isEqualTo(new Poison(121));
  }

  @Test
  void sortKeyMayComeAndGo() {
    Entity low = world.spawn(new Poison(1), Element.ICE);
    Entity late = world.spawn();
    Entity high = world.spawn(new Poison(9), Element.FIRE);
    assertThat(probe("byDose")).containsExactly(high, low).inOrder();
    assertThat(probe("byElement")).containsExactly(high, low).inOrder();

    world.remove(high, Poison.class);
    world.set(late, new Poison(5));
    assertThat(probe("byDose")).containsExactly(late, low).inOrder();
  }

  @Test
  void lookupTellsAHolderFromItsNeighbours() {
    Aura aura = new Aura();
    Entity holder = world.spawn(new Poison(1), aura, new Stunned(), new Angry(2));
    Entity neighbour = world.spawn();
    for (Class<?> type :
        List.of(Poison.class, PoisonView.class, Aura.class, Stunned.class, Mood.class)) {
      Lookup<?> lookup = world.lookup(type);
      assertThat(lookup.has(holder)).isTrue();
      assertThat(lookup.has(neighbour)).isFalse();
      assertThat(lookup.find(neighbour)).isNull();
      assertThat(lookup.peek(neighbour)).isNull();
      assertThat(lookup.find(Entity.NONE)).isNull();
      assertThrows(RuntimeException.class, () -> lookup.get(neighbour));
    }
    world.lookup(MutablePoison.class).get(holder).addDose(2);
    assertThat(world.lookup(Poison.class).get(holder)).isEqualTo(new Poison(3));
    assertThat(world.lookup(Aura.class).get(holder)).isSameInstanceAs(aura);
  }

  @Test
  void queriesFilterAndReadRowByRow() {
    List<Entity> all = crowd(world, 7);
    world.set(all.get(6), Element.ICE, new Calm());

    Query<Patient> patients = world.query(Patient.class);
    assertThat(patients.count()).isEqualTo(2);
    assertThat(patients.stream().map(row -> row.poison().dose() + " " + row.element()))
        .containsExactly("3 null", "6 ICE");
    List<String> seen = new ArrayList<>();
    world
        .query(Awake.class)
        .forEach(
            row ->
                seen.add(
                    row.health().points()
                        + (row.poison() == null ? "" : "p")
                        + (row.mood() == null ? "" : "m")));
    assertThat(seen).containsExactly("1", "2", "3p", "4", "6pm");
  }

  @Test
  void addingOrRemovingEndsAnIterationButReplacingDoesNot() {
    Entity entity = crowd(world, 7).get(3);
    Iterator<Patient> first = world.query(Patient.class).iterator();
    world.set(entity, new Poison(50));
    assertThat(first.next().poison().dose()).isEqualTo(50);
    world.set(entity, Element.ICE);
    assertThrows(ConcurrentModificationException.class, first::next);

    Iterator<Patient> second = world.query(Patient.class).iterator();
    world.remove(entity, Element.class);
    assertThrows(ConcurrentModificationException.class, second::next);
  }

  @Test
  void hooksFireOnEveryPath() {
    world.spawn(new Poison(9), new Stunned());
    Entity entity = world.spawn(new Hum(1));
    assertThat(logged()).containsExactly("add 1", null, null).inOrder();
    world.set(entity, new Hum(2));
    world.set(entity, new Armour(1));
    world.remove(entity, Hum.class);
    world.remove(entity, Hum.class);
    assertThat(logged()).containsExactly("replace 1", "remove 2").inOrder();

    world.set(entity, new Hum(3), new Poison(4));
    assertThat(logged()).containsExactly("add 3", new Poison(4), null).inOrder();
    world.select(Stunned.class).set(new Hum(5));
    assertThat(logged()).containsExactly("add 5", new Poison(9), new Stunned()).inOrder();
    world.select(Armour.class).despawn();
    world.clear();
    assertThat(logged()).containsExactly("remove 3", "remove 5").inOrder();
  }

  @Test
  void changeFiltersSeeAdditionsAndWrites() {
    Entity written = world.spawn(new Health(1), new Poison(5));
    Entity untouched = world.spawn(new Health(0), new Poison(5));
    Entity again = world.spawn(new Health(0), new Poison(5));
    world.spawn(new Health(1));
    assertThat(probe("added")).containsExactly(written, untouched, again);
    assertThat(probe("changed")).containsExactly(written, untouched, again);

    probe("dilute");
    world.remove(again, Poison.class);
    world.set(again, new Poison(5));
    assertThat(probe("added")).containsExactly(again);
    assertThat(probe("changed")).containsExactly(written, again);
    assertThat(probe("changed")).isEmpty();
  }

  @Test
  void unseenChangeFollowsItsRowThroughMovesAndGrowth() {
    Entity old = world.spawn(new Health(0), new Poison(1));
    probe("changed");
    Entity fresh = world.spawn(new Health(0), new Poison(1));
    world.spawnMany(500, new Health(0));
    world.set(old, new Armour(1));
    world.select(Health.class).set(new Armour(2));
    world.trim();

    assertThat(probe("changed")).containsExactly(fresh);
  }

  @Test
  void changeOfAnOrdinaryComponentIsFilteredByASparseOne() {
    List<Entity> all = crowd(world, 2);
    assertThat(probe("changedAwake")).containsExactly(all.get(1));

    world.set(all.get(1), new Poison(1));
    world.remove(all.get(0), Stunned.class);
    assertThat(probe("changedAwake")).isEmpty();
  }

  @Test
  void memberReplacesTheOthersOfItsFamily() {
    Entity entity = world.spawn(new Calm(), new Limping(1));
    world.spawn(new Angry(9));
    probe("changedMood");
    world.set(entity, new Angry(2), Hurrying.HOME);

    assertThat(probe("families")).containsExactly(new Angry(2), Hurrying.HOME).inOrder();
    assertThat(probe("changedMood")).containsExactly(entity);
    assertThat(world.select().anyOf(Calm.class, Limping.class).count()).isEqualTo(0);
    assertThat(world.remove(entity, Gait.class)).isTrue();
    assertThat(world.select().remove(Mood.class)).isEqualTo(2);
    assertThat(world.select().anyOf(Mood.class, Gait.class).count()).isEqualTo(0);
  }

  @Test
  void variantIsAComponentOfItsOwn() {
    ComponentKey<Poison> slow = world.variant(Poison.class, "slow");
    world.spawn(new Health(1), new Poison(1));
    world.spawn(new Health(2), slow.of(new Poison(2)));

    assertThat(probe("variant")).containsExactly(new Poison(2), null).inOrder();
    assertThat(probe("maybeVariant"))
        .containsExactly(Arrays.asList(1, null), List.of(2, new Poison(2)));
  }

  @Test
  void oneFrameComponentIsSeenOnce() {
    Entity entity = world.spawn(new Health(100), new Struck(10));
    world.fight();
    assertThat(world.has(entity, Struck.class)).isFalse();
    world.fight();
    assertThat(world.get(entity, Health.class)).isEqualTo(new Health(92));
  }

  @Test
  void threadsGiveTheResultOfOne() {
    Ward threaded = open(builder().threads(3));
    threaded.resource(Rendezvous.class).expectTwoThreads();
    for (Ward each : List.of(world, threaded)) {
      crowd(each, MAX_ROWS + 100);
      for (int step = 0; step < 6; step++) {
        each.fight();
      }
    }

    assertThat(threaded.resource(Rendezvous.class).twoThreadsMet()).isTrue();
    assertThat(threaded.select(Angry.class).count()).isGreaterThan(0);
    assertThat(threaded.checksum()).isEqualTo(world.checksum());
  }
}
