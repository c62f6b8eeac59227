package dev.colonnade.tests.entities;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static dev.colonnade.tests.support.Refusals.assertNullRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Query;
import dev.colonnade.Selection;
import dev.colonnade.Systems;
import dev.colonnade.World;
import dev.colonnade.tests.entities.Components.Level;
import dev.colonnade.tests.entities.Components.Marked;
import dev.colonnade.tests.entities.Components.Mass;
import dev.colonnade.tests.entities.Components.Parcel;
import dev.colonnade.tests.entities.Components.Weighed;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class BadInputTest extends ThingsTest {
  /** Every call that takes components must refuse these, and change nothing. */
  private void assertRefusedEverywhere(Object[] components, Consumer<Executable> refused) {
    Entity entity = world.spawn(new Mass(1));
    long before = world.checksum();

    refused.accept(() -> world.spawn(components));
    refused.accept(() -> world.spawnMany(2, components));
    refused.accept(() -> world.spawnEach(3, i -> i < 2 ? new Object[] {new Mass(i)} : components));
    refused.accept(() -> world.set(entity, components));
    script()
        .commands(
            commands -> {
              refused.accept(() -> commands.spawn(components));
              refused.accept(() -> commands.set(entity, components));
            })
        .late(
            late -> {
              refused.accept(() -> late.spawn(components));
              refused.accept(() -> late.set(entity, components));
            });
    world.play(0);

    assertThat(world.entityCount()).isEqualTo(1);
    assertThat(world.checksum()).isEqualTo(before);
  }

  private void assertRefusedEverywhere(Object[] components, String word) {
    assertRefusedEverywhere(components, call -> assertBadArgument(call, word));
  }

  @Test
  void valueThatIsNoComponentIsRefused() {
    assertRefusedEverywhere(new Object[] {new Mass(2), "rock"}, "@Component");
  }

  @Test
  void nullComponentIsRefused() {
    assertRefusedEverywhere(
        new Object[] {new Mass(2), null}, call -> assertNullRefused(call, "component is null"));
  }

  @Test
  void nullArrayIsRefused() {
    assertRefusedEverywhere(null, call -> assertNullRefused(call, "component is null"));
  }

  @Test
  void listOfComponentsIsRefused() {
    assertRefusedEverywhere(new Object[] {List.of(new Mass(2))}, "List");
  }

  @Test
  void classInPlaceOfAValueIsRefused() {
    assertRefusedEverywhere(new Object[] {new Mass(2), Marked.class}, "Marked");
  }

  @Test
  void oneTypeTwiceIsRefused() {
    assertRefusedEverywhere(new Object[] {new Mass(2), new Marked(), new Mass(3)}, "Mass");
  }

  @Test
  void resourceInPlaceOfAComponentIsRefused() {
    assertRefusedEverywhere(new Object[] {new Level(2)}, "Level");
  }

  @Test
  void classThatIsNoComponentIsRefused() {
    Entity entity = world.spawn();
    assertBadArgument(() -> world.get(entity, String.class), "String");
    assertBadArgument(() -> world.find(entity, String.class), "String");
    assertBadArgument(() -> world.has(entity, String.class), "String");
    assertBadArgument(() -> world.remove(entity, String.class), "String");
    assertBadArgument(() -> world.lookup(String.class), "String");
    assertBadArgument(() -> world.select(String.class), "String");
    assertBadArgument(() -> world.query(String.class), "String", "@Row");
  }

  @Test
  void absentComponentIsNamedWithTheWayOut() {
    Entity entity = world.spawn();
    assertBadState(() -> world.get(entity, Mass.class), entity, "Mass", "find");
    assertBadState(() -> world.lookup(Mass.class).get(entity), entity, "Mass", "find");
  }

  @Test
  void negativeCountIsRefused() {
    assertBadArgument(() -> world.spawnMany(-1, new Mass(1)), "count", -1);
    assertBadArgument(() -> spawnNumbered(-2), "count", -2);
  }

  @Test
  void spawnEachWhoseFunctionThrowsSpawnsNothing() {
    assertThrows(
        ArithmeticException.class,
        () -> world.spawnEach(3, i -> new Object[] {new Mass(1 / (2 - i))}));
    assertThat(world.entityCount()).isEqualTo(0);
  }

  @ParameterizedTest
  @ValueSource(floats = {-1, Float.NaN, Float.POSITIVE_INFINITY})
  void badDeltaIsRefusedBeforeAnySystemRuns(float delta) {
    world.spawn(new Mass(1));
    assertBadArgument(() -> world.play(delta), "delta", delta);
    assertBadArgument(() -> world.systems().run("Carrying.weigh", delta), "delta");
    assertThat(logged()).isEmpty();
  }

  @Test
  void directStructuralChangeDuringAStepNamesCommandsAndTheSystem() {
    Entity entity = world.spawn(new Mass(1));
    Entity other = world.spawn();
    long before = world.checksum();
    List<Executable> changes =
        List.of(
            () -> world.spawn(),
            () -> world.spawnMany(2),
            () -> spawnNumbered(2),
            () -> world.despawn(entity),
            () -> world.set(entity, new Marked()),
            () -> world.remove(entity, Mass.class),
            () -> world.setParent(entity, other),
            () -> world.select(Mass.class).despawn(),
            () -> world.select(Mass.class).set(new Marked()),
            () -> world.select(Mass.class).remove(Mass.class),
            world::clear);

    script()
        .late(late -> changes.forEach(change -> assertBadState(change, "Commands", "Player.late")));
    world.play(0);

    assertThat(world.checksum()).isEqualTo(before);
  }

  @Test
  void stepInsideAStepIsRefused() {
    script().direct(inner -> world.play(0));
    assertBadState(() -> world.play(0), "Player.direct");
  }

  @Test
  void useAfterCloseIsRefused() {
    Entity entity = world.spawn(new Mass(1));
    Selection selection = world.select(Mass.class);
    Query<Weighed> query = world.query(Weighed.class);
    Systems systems = world.systems();
    Lookup<Mass> masses = world.lookup(Mass.class);
    world.close();
    world.close();

    List<Executable> uses =
        List.of(
            () -> world.spawn(),
            () -> world.spawnMany(1),
            () -> world.despawn(entity),
            () -> world.set(entity, new Marked()),
            () -> world.get(entity, Mass.class),
            () -> masses.has(entity),
            () -> world.remove(entity, Mass.class),
            () -> world.select(Mass.class).count(),
            () -> world.setParent(entity, Entity.NONE),
            () -> world.send(new Parcel("late")),
            () -> world.post(World::clear),
            () -> world.setResource(new Level(2)),
            () -> world.play(0),
            () -> systems.run("Carrying", 0),
            selection::despawn,
            query::count,
            world::checksum,
            world::clear,
            world::trim);
    uses.forEach(use -> assertBadState(use, "closed"));
  }
}
