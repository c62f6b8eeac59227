package dev.colonnade.tests.sorting;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Keys that are packed into words sort as their boxes would, however their values are spread. */
final class NumberKeysTest extends WorldTest<NumberKeysTest.Ledger> {
  @Component
  record Numbers(float narrow, double wide, long whole, byte small) {}

  static final class Keys {
    @ForEach
    @SortedBy(component = Numbers.class, field = "narrow")
    static void oneWord(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @SortedBy(component = Numbers.class, field = "small", descending = true)
    @SortedBy(component = Numbers.class, field = "narrow", descending = true)
    static void twoInOneWord(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @SortedBy(component = Numbers.class, field = "whole", descending = true)
    static void twoWords(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @SortedBy(component = Numbers.class, field = "small")
    @SortedBy(component = Numbers.class, field = "wide", descending = true)
    @SortedBy(component = Numbers.class, field = "whole")
    static void manyWords(Entity self, Log log) {
      log.add(self);
    }
  }

  @Ecs
  interface Ledger extends World {
    @Schedule(Keys.class)
    void step();
  }

  enum Spread {
    ANY_BITS,
    FEW_VALUES,
    ALL_EQUAL,
    CLUSTER_WITH_OUTLIERS;

    long bits(Random random) {
      return switch (this) {
        case ANY_BITS -> random.nextLong();
        case FEW_VALUES -> new Random(random.nextInt(5)).nextLong();
        case ALL_EQUAL -> 7;
        case CLUSTER_WITH_OUTLIERS ->
            random.nextInt(200) == 0 ? random.nextLong() : random.nextInt(64);
      };
    }
  }

  private static final Map<String, Comparator<Numbers>> ORDERS =
      Map.of(
          "oneWord",
          Comparator.comparing(Numbers::narrow),
          "twoInOneWord",
          Comparator.comparing(Numbers::small).thenComparing(Numbers::narrow).reversed(),
          "twoWords",
          Comparator.comparing(Numbers::whole).reversed(),
          "manyWords",
          Comparator.comparing(Numbers::small)
              .thenComparing(Numbers::wide, Comparator.reverseOrder())
              .thenComparing(Numbers::whole));

  NumberKeysTest() {
    super(Ledger.class);
  }

  @ParameterizedTest
  @EnumSource
  void orderIsThatOfAComparatorAndThenOfTheIndex(Spread spread) {
    Random random = new Random(1);
    Lookup<Numbers> numbers = world.lookup(Numbers.class);
    List<Entity> alive = new ArrayList<>();
    for (int size : new int[] {0, 1, 20, 33, 700, 3000}) {
      while (alive.size() < size) {
        alive.add(world.spawn(numbers(spread, random)));
      }
      // This takes the order of the rows away from that of the indexes.
      for (int i = 0; i < size / 3; i++) {
        world.despawn(alive.remove(random.nextInt(alive.size())));
      }
      ORDERS.forEach(
          (system, order) -> {
            alive.sort(Comparator.comparing(numbers::get, order).thenComparing(Entity::index));
            world.systems().run("Keys." + system, 0);
            assertWithMessage("%s of %s", system, size).that(logged()).isEqualTo(alive);
          });
    }
  }

  private static Numbers numbers(Spread spread, Random random) {
    return new Numbers(
        Float.intBitsToFloat((int) spread.bits(random)),
        Double.longBitsToDouble(spread.bits(random)),
        spread.bits(random),
        (byte) spread.bits(random));
  }
}
