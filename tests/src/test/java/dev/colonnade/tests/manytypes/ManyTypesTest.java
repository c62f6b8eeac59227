package dev.colonnade.tests.manytypes;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.Struct;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.Variant;
import dev.colonnade.tests.manytypes.ManyTypesTest.Crowded;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Filters on both sides of the word boundaries of a component set. */
final class ManyTypesTest extends WorldTest<Crowded> {
  private static final int TYPES = 300;

  @Component
  record Base(int number) {}

  @Row
  record Numbered(Entity entity, Base base) {}

  static final class Variants {
    @ForEach
    static void last(Base base, @Variant("299") Base variant, Log log) {
      log.add(base.number(), variant.number());
    }
  }

  @Ecs
  interface Crowded extends World {
    @Schedule(Variants.class)
    void step();
  }

  private final List<ComponentKey<Struct>> keys = new ArrayList<>();
  private final List<Entity> singles = new ArrayList<>();
  private Entity all;

  ManyTypesTest() {
    super(Crowded.class);
  }

  @BeforeEach
  void giveEachTypeAnEntityAndOneEntityAllTypes() {
    all = world.spawn(new Base(-1));
    for (int i = 0; i < TYPES; i++) {
      ComponentKey<Struct> key = world.define("Type" + i).intField("number").build();
      Object value = key.of(key.create(Map.of("number", i)));
      keys.add(key);
      singles.add(world.spawn(new Base(i), value));
      world.set(all, value);
    }
  }

  @Test
  void eachTypeMatchesExactlyItsEntities() {
    for (int i = 0; i < TYPES; i++) {
      assertThat(world.select().with(keys.get(i))).containsExactly(singles.get(i), all);
      assertThat(world.select().without(keys.get(i)).count()).isEqualTo(TYPES - 1);
      assertThat(world.get(all, keys.get(i)).getInt("number")).isEqualTo(i);
    }
  }

  @Test
  void neighbouringTypesAreToldApart() {
    for (int i = 1; i < TYPES; i++) {
      assertThat(world.select().with(keys.get(i - 1), keys.get(i))).containsExactly(all);
      assertThat(world.select().with(keys.get(i)).without(keys.get(i - 1)))
          .containsExactly(singles.get(i));
    }
  }

  @Test
  void removingATypeLeavesAllOthers() {
    List<Integer> removed = List.of(31, 32, 63, 64, 255, 256);
    removed.forEach(i -> world.remove(all, keys.get(i)));
    assertThat(IntStream.range(0, TYPES).filter(i -> !world.has(all, keys.get(i))).boxed())
        .containsExactlyElementsIn(removed);
  }

  @Test
  void systemsAndQueriesSeeArchetypesOfTypesThatCameLater() {
    world.set(singles.get(256), world.variant(Base.class, "299").of(new Base(7)));
    world.step();

    assertThat(logged()).containsExactly(256, 7).inOrder();
    assertThat(world.query(Numbered.class).count()).isEqualTo(TYPES + 1);
  }
}
