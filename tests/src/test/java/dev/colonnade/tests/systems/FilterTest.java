package dev.colonnade.tests.systems;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.AnyOf;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import dev.colonnade.tests.systems.Components.Fuel;
import dev.colonnade.tests.systems.Components.Heat;
import dev.colonnade.tests.systems.Components.Lit;
import dev.colonnade.tests.systems.Components.Wet;
import dev.colonnade.tests.systems.FilterTest.Sieve;
import java.util.List;
import org.junit.jupiter.api.Test;

final class FilterTest extends WorldTest<Sieve> {
  static final class Filters {
    @ForEach
    @With({Wet.class, Lit.class})
    static void withBoth(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @Without({Wet.class, Lit.class})
    static void withNeither(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @AnyOf({Wet.class, Lit.class})
    static void withEither(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @With(Heat.class)
    @AnyOf({Wet.class, Lit.class})
    @Without(Fuel.class)
    static void combined(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @With(Disabled.class)
    static void onlyDisabled(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    static void disabledToo(Entity self, @Maybe Disabled disabled, Log log) {
      log.add(self);
    }

    @ForEach
    @AnyOf({Disabled.class, Wet.class})
    static void disabledOrWet(Entity self, Log log) {
      log.add(self);
    }
  }

  @Row
  record Warm(Entity entity, Heat heat) {}

  @Ecs
  interface Sieve extends World {
    @Schedule(Filters.class)
    void step();
  }

  FilterTest() {
    super(Sieve.class);
  }

  private List<Object> visitedBy(String system) {
    world.systems().run("Filters." + system, 0);
    return logged();
  }

  @Test
  void withNeedsAllWithoutNoneAndAnyOfOne() {
    Entity neither = world.spawn();
    Entity wet = world.spawn(new Wet());
    Entity lit = world.spawn(new Lit());
    Entity both = world.spawn(new Wet(), new Lit());

    assertThat(visitedBy("withBoth")).containsExactly(both);
    assertThat(visitedBy("withNeither")).containsExactly(neither);
    assertThat(visitedBy("withEither")).containsExactly(wet, lit, both);
  }

  @Test
  void filtersCombine() {
    Entity match = world.spawn(new Heat(1), new Lit());
    world.spawn(new Heat(1));
    world.spawn(new Lit());
    world.spawn(new Heat(1), new Lit(), new Fuel(1));
    assertThat(visitedBy("combined")).containsExactly(match);
  }

  @Test
  void withoutAloneSkipsTheDead() {
    Entity dead = world.spawn();
    Entity bare = world.spawn();
    world.despawn(dead);
    assertThat(visitedBy("withNeither")).containsExactly(bare);
  }

  @Test
  void typeThatNobodyHadIsFoundOnceSpawned() {
    assertThat(visitedBy("withEither")).isEmpty();
    Entity first = world.spawn(new Wet());
    assertThat(visitedBy("withEither")).containsExactly(first);
  }

  @Test
  void emptyArchetypesThatMatchHideNothing() {
    Entity entity = world.spawn(new Wet());
    world.set(entity, new Fuel(1));
    world.set(entity, new Heat(1));
    world.remove(entity, Fuel.class);
    assertThat(visitedBy("withEither")).containsExactly(entity);

    world.trim();
    world.set(entity, new Fuel(1));
    assertThat(visitedBy("withEither")).containsExactly(entity);
  }

  @Test
  void disabledEntityIsHiddenUnlessTheTagIsNamed() {
    Entity shown = world.spawn(new Heat(1));
    Entity hidden = world.spawn(new Heat(2), new Disabled());

    assertThat(visitedBy("withNeither")).containsExactly(shown);
    assertThat(world.select(Heat.class)).containsExactly(shown);
    assertThat(world.query(Warm.class).single().entity()).isEqualTo(shown);
    assertThat(visitedBy("onlyDisabled")).containsExactly(hidden);
    assertThat(visitedBy("disabledOrWet")).containsExactly(hidden);
    assertThat(visitedBy("disabledToo")).containsExactly(shown, hidden);
    assertThat(world.select(Disabled.class)).containsExactly(hidden);
  }

  @Test
  void disabledEntityIsStillThereAndCanComeBack() {
    Entity hidden = world.spawn(new Heat(2), new Disabled());
    assertThat(world.entityCount()).isEqualTo(1);
    assertThat(world.lookup(Heat.class).get(hidden)).isEqualTo(new Heat(2));

    assertThat(world.select(Disabled.class).remove(Disabled.class)).isEqualTo(1);
    assertThat(visitedBy("withNeither")).containsExactly(hidden);
  }
}
