package dev.colonnade.tests.data.values;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.tests.data.values.Values.Bin;
import dev.colonnade.tests.data.values.Values.Holder;
import dev.colonnade.tests.data.values.Values.Store;
import dev.colonnade.tests.data.values.Values.Whole;
import dev.colonnade.tests.saving.Format;
import dev.colonnade.tests.support.Layout;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random nested values come back exactly, share nothing, and have their entities remapped. */
class RandomValuesTest extends WorldTest<Values> {
  private static final int SEEDS = Integer.getInteger("seeds", 6);

  RandomValuesTest() {
    super(Values.class);
  }

  @Test
  void throughSnapshots() {
    Snapshot reused = world.snapshot();
    for (int seed = 0; seed < SEEDS; seed++) {
      List<Entity> entities = populate(world, seed);
      world.resource(Store.class).value = new RandomValues(seed, entities).value(3);
      long checksum = world.checksum();
      reused = world.snapshot(reused);
      for (int again = 0; again < 2; again++) {
        Anatomy.wreck(componentsOf(world, entities));
        Anatomy.wreck(world.resource(Store.class));
        assertThat(world.checksum()).isNotEqualTo(checksum);
        world.restore(reused);
        assertHolds(world, seed, entities);
        assertStores(world, seed, entities);
        assertThat(world.checksum()).isEqualTo(checksum);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void throughFilesIntoTheOtherLayout(Format format) {
    Values other = openOther();
    for (int seed = 0; seed < SEEDS; seed++) {
      List<Entity> entities = populate(world, seed);
      world.resource(Store.class).value = new RandomValues(seed, entities).value(3);
      format.load(other, format.save(world));
      assertHolds(other, seed, entities);
      assertStores(other, seed, entities);
      assertThat(other.checksum()).isEqualTo(world.checksum());
    }
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void throughMerge(Format format) {
    assertMoves(other -> format.merge(other, format.save(world)));
  }

  @Test
  void throughCopyFrom() {
    assertMoves(other -> other.copyFrom(world, world.select().stream().toList()));
  }

  private void assertMoves(Function<Values, Map<Entity, Entity>> move) {
    Values other = openOther();
    for (int seed = 0; seed < SEEDS; seed++) {
      List<Entity> entities = populate(world, seed);
      other.clear();
      other.spawnMany(3);
      Map<Entity, Entity> moved = move.apply(other);
      assertHolds(world, seed, entities);
      Anatomy.wreck(componentsOf(world, entities));

      List<Entity> arrived = entities.stream().map(moved::get).toList();
      assertHolds(other, seed, arrived);
      long checksum = other.checksum();
      give(other, seed, arrived);
      assertThat(other.checksum()).isEqualTo(checksum);
    }
  }

  private Values openOther() {
    return open(
        (layout == Layout.CHUNKED ? Layout.AGGREGATED : Layout.CHUNKED).builder(Values.class));
  }

  static List<Entity> populate(Values world, long seed) {
    world.clear();
    List<Entity> entities = List.copyOf(world.spawnMany(4));
    give(world, seed, entities);
    return entities;
  }

  private static void give(Values world, long seed, List<Entity> entities) {
    RandomValues values = new RandomValues(seed, entities);
    entities.forEach(entity -> world.set(entity, values.components()));
  }

  static void assertHolds(Values world, long seed, List<Entity> entities) {
    RandomValues values = new RandomValues(seed, entities);
    assertWithMessage("seed %s", seed)
        .that(Anatomy.of(componentsOf(world, entities)))
        .isEqualTo(Anatomy.of(entities.stream().map(entity -> values.components()).toArray()));
  }

  private static void assertStores(Values world, long seed, List<Entity> entities) {
    assertWithMessage("seed %s", seed)
        .that(Anatomy.of(world.resource(Store.class).value))
        .isEqualTo(Anatomy.of(new RandomValues(seed, entities).value(3)));
  }

  private static Object[] componentsOf(Values world, List<Entity> entities) {
    return entities.stream()
        .map(
            entity ->
                new Object[] {
                  world.get(entity, Holder.class),
                  world.get(entity, Bin.class),
                  world.get(entity, Whole.class)
                })
        .toArray();
  }
}
