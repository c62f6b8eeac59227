package dev.colonnade.tests.sparse;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.tests.sparse.Components.Armour;
import dev.colonnade.tests.sparse.Components.Aura;
import dev.colonnade.tests.sparse.Components.Calm;
import dev.colonnade.tests.sparse.Components.Element;
import dev.colonnade.tests.sparse.Components.Health;
import dev.colonnade.tests.sparse.Components.Poison;
import dev.colonnade.tests.sparse.Components.Stunned;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sparse component stays with its entity, whatever happens to the rows. */
final class SparseChangeTest extends WardTest {
  @Test
  void addingAndRemovingMovesNoRowAndMakesNoArchetype() {
    List<Entity> all = world.spawnMany(100, new Health(1));
    int archetypes = world.stats().archetypes();
    world.set(all.get(3), new Poison(1), new Calm(), new Aura());
    world.set(all.get(40), world.variant(Poison.class, "slow").of(new Poison(1)));
    world.remove(all.get(3), Poison.class);
    world.select(Calm.class).set(Element.ICE);

    assertThat(world.select(Health.class)).containsExactlyElementsIn(all).inOrder();
    assertThat(world.stats().archetypes()).isEqualTo(archetypes);
  }

  @Test
  void newEntityInheritsNothingFromTheRowThatItTakes() {
    List<Entity> all = crowd(world, 16);
    world.despawn(all.get(0));
    world.despawn(all.get(15));
    world.spawnMany(2, new Health(0));
    assertThat(world.select(Poison.class, Stunned.class)).isEmpty();

    world.clear();
    world.spawnMany(16, new Health(0));
    assertThat(world.select().anyOf(Poison.class, Stunned.class)).isEmpty();
  }

  @Test
  void gapsAreSkippedAndThenFilledInTheSameOrder() {
    List<Entity> all = crowd(world, MAX_ROWS + 70);
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
      world.despawn(all.get(random.nextInt(all.size())));
    }
    List<Object> amongGaps = new ArrayList<>();
    world
        .select(Stunned.class)
        .forEach(entity -> amongGaps.add(world.get(entity, Health.class).points()));
    assertThat(world.select(Stunned.class).count()).isEqualTo(amongGaps.size());

    assertThat(probe("with")).isEqualTo(amongGaps);
    assertEffectsIntact(all);
  }

  @ParameterizedTest
  @CsvSource({"70, 0", "70, 9", "16454, 0", "16454, 9"})
  void effectsGoAlongWhenWholeChunksMove(int count, int alreadyThere) {
    world.spawnMany(alreadyThere, new Health(0), new Armour(0), Element.ICE);
    List<Entity> all = crowd(world, count);

    world.select(Health.class).set(new Armour(1));
    assertEffectsIntact(all);
    world.select().remove(Armour.class);
    assertEffectsIntact(all);
    assertThat(world.select(Element.class).count()).isEqualTo(alreadyThere);
  }

  @Test
  void bulkChangeReachesOnlyTheRowsThatItsFilterMatches() {
    List<Entity> all = crowd(world, 150);

    assertThat(world.select(Poison.class).set(new Armour(1))).isEqualTo(50);
    assertThat(world.select(Stunned.class).remove(Armour.class)).isEqualTo(10);
    assertThat(world.select(Armour.class).count()).isEqualTo(40);
    assertThat(world.select().without(Poison.class, Stunned.class).despawn()).isEqualTo(80);
    assertThat(world.entityCount()).isEqualTo(70);
    assertEffectsIntact(all);
  }

  @Test
  void bulkChangeSetsAndRemovesASparseComponent() {
    List<Entity> all = crowd(world, 150);
    world.despawn(all.get(1));

    assertThat(world.select().without(Poison.class).set(new Poison(-1))).isEqualTo(99);
    assertThat(world.get(all.get(3), Poison.class)).isEqualTo(new Poison(3));
    assertThat(world.select().set(new Poison(-2))).isEqualTo(149);
    assertThat(world.get(all.get(3), Poison.class)).isEqualTo(new Poison(-2));
    assertThat(world.select().remove(Stunned.class)).isEqualTo(30);
    assertThat(world.select(Poison.class).remove(Poison.class)).isEqualTo(149);
    assertThat(world.select().anyOf(Poison.class, Stunned.class)).isEmpty();
  }

  @Test
  void spawnManyFillsEveryRowAcrossChunks() {
    world.spawn(new Health(0));
    List<Entity> all = world.spawnMany(MAX_ROWS, new Health(1), new Poison(2), Element.ICE);

    assertThat(world.select(Poison.class, Element.class).count()).isEqualTo(MAX_ROWS);
    assertThat(all.stream().map(entity -> world.get(entity, Poison.class)).distinct())
        .containsExactly(new Poison(2));
  }

  @Test
  void effectsSurviveGrowthAndTrim() {
    List<Entity> all = crowd(world, 10);
    world.spawnMany(2 * MAX_ROWS, new Health(0), Element.FIRE);
    assertEffectsIntact(all);
    world.select(Element.class).despawn();
    world.trim();
    assertEffectsIntact(all);

    world.set(all.get(1), Element.ICE);
    assertThat(world.select(Element.class)).containsExactly(all.get(1));
  }

  @Test
  void trimGivesBackTheColumnsThatNoRowUses() {
    List<Entity> all = world.spawnMany(1000, new Health(0));
    world.trim();
    long before = world.stats().bytes();
    world.set(all.get(0), new Poison(1));
    long with = world.stats().bytes();
    assertThat(with).isGreaterThan(before);

    world.remove(all.get(0), Poison.class);
    world.trim();
    assertThat(world.stats().bytes()).isAtMost(before + (with - before) / 100);
  }

  @Test
  void fieldsAreReachedByName() {
    Entity without = world.spawn(new Health(1));
    Entity entity = world.spawn(new Health(1), new Poison(2));
    ComponentKey<?> poison = world.component("Poison");
    world.setField(entity, poison, "dose", 77);

    assertThat(world.getField(entity, poison, "dose")).isEqualTo(77);
    assertThat(world.describe(entity)).containsMatch("(?s)Health.*Poison.*77");
    assertThat(world.describe(without)).doesNotContain("Poison");
    assertThrows(RuntimeException.class, () -> world.setField(without, poison, "dose", 1));
    assertThat(world.has(without, poison)).isFalse();
  }

  @Test
  void removedReferencesAreReleased() {
    List<Entity> all = world.spawnEach(5, i -> new Object[] {new Health(i), new Aura()});
    List<WeakReference<Aura>> auras =
        all.stream().map(entity -> new WeakReference<>(world.get(entity, Aura.class))).toList();
    Snapshot reused = world.snapshot();
    world.remove(all.get(0), Aura.class);
    world.despawn(all.get(1));
    world.set(all.get(2), new Armour(1));
    world.select(Armour.class).despawn();
    world.set(all.get(3), new Aura());
    world.select().remove(Aura.class);
    world.snapshot(reused);

    for (int attempt = 0;
        attempt < 3 && !auras.stream().allMatch(aura -> aura.refersTo(null));
        attempt++) {
      System.gc();
    }
    assertThat(auras.stream().filter(aura -> !aura.refersTo(null))).isEmpty();
    world.restore(reused);
    assertThat(world.select(Aura.class)).isEmpty();
  }
}
