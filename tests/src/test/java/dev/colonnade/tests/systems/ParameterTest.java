package dev.colonnade.tests.systems;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import dev.colonnade.tests.systems.Components.Fuel;
import dev.colonnade.tests.systems.Components.Heat;
import dev.colonnade.tests.systems.Components.Ledger;
import dev.colonnade.tests.systems.Components.Lit;
import dev.colonnade.tests.systems.Components.Wet;
import dev.colonnade.tests.systems.ParameterTest.Stove;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ParameterTest extends WorldTest<Stove> {
  static final class Takes {
    @ForEach
    static void copy(Entity self, Heat heat, Log log) {
      log.add(self, heat);
    }

    @ForEach
    static void view(HeatView heat, Log log) {
      log.add(heat.degrees());
    }

    @ForEach
    static void mutable(FuelView heat, MutableHeat fuel) {
      fuel.addDegrees(heat.litres());
    }

    @ForEach
    static void tag(Entity self, Wet wet, Log log) {
      log.add(self, wet);
    }

    @ForEach
    static void reference(Ledger ledger, Heat heat) {
      ledger.total += heat.degrees();
    }

    @ForEach
    static void readReference(@Read Ledger ledger, Log log) {
      log.add(ledger);
    }

    @ForEach
    static void onlyEntity(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @With(Lit.class)
    static void maybe(
        @Maybe Heat heat, @Maybe FuelView fuel, @Maybe Ledger ledger, @Maybe Wet wet, Log log) {
      log.add(Arrays.asList(heat, fuel == null ? null : fuel.get(), ledger, wet));
    }

    @ForEach
    @With(Lit.class)
    static void maybeMutable(@Maybe MutableHeat heat, Log log) {
      if (heat == null) {
        log.add("cold");
      } else {
        heat.addDegrees(1);
      }
    }

    @Once
    static void once(Log log) {
      log.add("once");
    }
  }

  static final class Tally {
    int visits;

    @ForEach
    @With(Heat.class)
    void count() {
      visits++;
    }

    @Once
    void report(Log log) {
      log.add(visits);
    }
  }

  @Ecs
  interface Stove extends World {
    @Schedule(Takes.class)
    void takeAll();

    @Schedule(Tally.class)
    void tally();
  }

  ParameterTest() {
    super(Stove.class);
  }

  private List<Object> run(String system) {
    world.systems().run("Takes." + system, 0);
    return logged();
  }

  @Test
  void componentIsRequiredAndComesWithItsEntity() {
    Entity hot = world.spawn(new Heat(90));
    world.spawn(new Fuel(1));
    assertThat(run("copy")).containsExactly(hot, new Heat(90)).inOrder();
  }

  @Test
  void viewReadsEachEntity() {
    world.spawn(new Heat(1));
    world.spawn(new Heat(2));
    world.spawn(new Heat(3), new Wet());
    world.spawn(new Wet());
    assertThat(run("view")).containsExactly(1, 2, 3);
  }

  @Test
  void parametersBindByTypeNotByName() {
    Entity fed = world.spawn(new Heat(10), new Fuel(5));
    Entity starved = world.spawn(new Heat(10));
    run("mutable");

    assertThat(world.get(fed, Heat.class)).isEqualTo(new Heat(15));
    assertThat(world.get(starved, Heat.class)).isEqualTo(new Heat(10));
  }

  @Test
  void tagCanBeAParameter() {
    Entity wet = world.spawn(new Wet());
    world.spawn(new Lit());
    assertThat(run("tag")).containsExactly(wet, new Wet()).inOrder();
  }

  @Test
  void byReferenceComponentIsTheVeryObject() {
    Ledger ledger = new Ledger();
    world.spawn(ledger, new Heat(4));
    world.spawn(new Heat(100));
    run("reference");

    assertThat(ledger.total).isEqualTo(4);
    assertThat(run("readReference")).containsExactly(ledger);
  }

  @Test
  void systemWithoutComponentsVisitsEveryEntity() {
    Entity bare = world.spawn();
    Entity hot = world.spawn(new Heat(1));
    assertThat(run("onlyEntity")).containsExactly(bare, hot);
  }

  @Test
  void maybeIsNullWhereTheEntityLacksIt() {
    Ledger ledger = new Ledger();
    world.spawn(new Lit(), new Heat(1), ledger);
    world.spawn(new Lit(), new Fuel(2), new Wet());
    world.spawn(new Lit());

    assertThat(run("maybe"))
        .containsExactly(
            Arrays.asList(new Heat(1), null, ledger, null),
            Arrays.asList(null, new Fuel(2), null, new Wet()),
            Arrays.asList(null, null, null, null));
  }

  @Test
  void maybeMutableWritesWhereItIsPresent() {
    Entity hot = world.spawn(new Lit(), new Heat(1));
    world.spawn(new Lit());

    assertThat(run("maybeMutable")).containsExactly("cold");
    assertThat(world.get(hot, Heat.class)).isEqualTo(new Heat(2));
  }

  @Test
  void onlyOnceRunsInAnEmptyWorld() {
    world.takeAll();
    assertThat(logged()).containsExactly("once");
  }

  @Test
  void instanceIsMadeForEachWorldAndKeepsItsState() {
    Stove other = open(builder());
    world.spawnMany(2, new Heat(1));
    world.tally();
    world.tally();
    other.tally();

    assertThat(logged()).containsExactly(2, 4).inOrder();
    assertThat(other.resource(Log.class).take()).containsExactly(0);
  }

  @Test
  void givenInstanceIsUsed() {
    Tally tally = new Tally();
    Stove other = open(builder().systems(tally));
    other.spawnMany(3, new Heat(1));
    other.tally();
    assertThat(tally.visits).isEqualTo(3);
  }
}
