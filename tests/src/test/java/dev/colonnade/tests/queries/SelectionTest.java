package dev.colonnade.tests.queries;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Selection;
import dev.colonnade.tests.queries.Components.Arena;
import dev.colonnade.tests.queries.Components.Armour;
import dev.colonnade.tests.queries.Components.Boss;
import dev.colonnade.tests.queries.Components.Health;
import dev.colonnade.tests.queries.Components.Shielded;
import dev.colonnade.tests.support.WorldTest;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class SelectionTest extends WorldTest<Arena> {
  private Entity grunt;
  private Entity knight;
  private Entity boss;
  private Entity wall;

  SelectionTest() {
    super(Arena.class);
  }

  @BeforeEach
  void populate() {
    grunt = world.spawn(new Health(1));
    knight = world.spawn(new Health(2), new Armour(2));
    boss = world.spawn(new Health(3), new Boss());
    wall = world.spawn(new Armour(4));
  }

  @Test
  void narrowingReturnsANewSelection() {
    Selection living = world.select(Health.class);

    assertThat(living.with(Armour.class)).containsExactly(knight);
    assertThat(living.without(Armour.class, Boss.class)).containsExactly(grunt);
    assertThat(living.anyOf(Armour.class, Boss.class).stream()).containsExactly(knight, boss);
    assertThat(living.count()).isEqualTo(3);
  }

  @Test
  void eachAnyOfNarrowsFurther() {
    assertThat(world.select().anyOf(Health.class, Boss.class).anyOf(Armour.class, Shielded.class))
        .containsExactly(knight);
  }

  @Test
  void contradictionSelectsNothing() {
    assertThat(world.select(Health.class).without(Health.class).despawn()).isEqualTo(0);
  }

  @Test
  void eachUseSeesTheWorldAsItIs() {
    Selection shielded = world.select(Shielded.class);
    assertThat(shielded).isEmpty();
    world.set(wall, new Shielded());
    assertThat(shielded).containsExactly(wall);
  }

  @Test
  void setAddsOrReplacesAndKeepsTheRest() {
    assertThat(world.select(Health.class).set(new Armour(9))).isEqualTo(3);

    assertThat(Stream.of(grunt, knight, boss, wall).map(e -> world.get(e, Armour.class).plates()))
        .containsExactly(9, 9, 9, 4)
        .inOrder();
    assertThat(Stream.of(grunt, knight, boss).map(e -> world.get(e, Health.class).points()))
        .containsExactly(1, 2, 3)
        .inOrder();
  }

  @Test
  void setMayTakeEntitiesOutOfTheSelection() {
    assertThat(world.select().without(Armour.class).set(new Armour(9))).isEqualTo(2);
    assertThat(world.get(knight, Armour.class)).isEqualTo(new Armour(2));
  }

  @Test
  void removeCountsThoseThatHadIt() {
    assertThat(world.select(Health.class).remove(Armour.class)).isEqualTo(1);
    assertThat(world.select(Armour.class)).containsExactly(wall);
  }

  @Test
  void despawnSparesTheRestAndTheDisabled() {
    world.set(grunt, new Disabled());
    assertThat(world.select(Health.class).without(Boss.class).despawn()).isEqualTo(1);
    assertThat(Stream.of(grunt, knight, boss, wall).filter(world::isAlive))
        .containsExactly(grunt, boss, wall);
  }
}
