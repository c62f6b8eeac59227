package dev.colonnade.tests.components;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;
import static dev.colonnade.tests.support.Refusals.assertNullRefused;

import dev.colonnade.Entity;
import dev.colonnade.tests.components.Components.Anchor;
import dev.colonnade.tests.components.Components.Body;
import dev.colonnade.tests.components.Components.Bounds;
import dev.colonnade.tests.components.Components.Box;
import dev.colonnade.tests.components.Components.Chain;
import dev.colonnade.tests.components.Components.Empty;
import dev.colonnade.tests.components.Components.Health;
import dev.colonnade.tests.components.Components.Inventory;
import dev.colonnade.tests.components.Components.Link;
import dev.colonnade.tests.components.Components.Marker;
import dev.colonnade.tests.components.Components.Mood;
import dev.colonnade.tests.components.Components.Pair;
import dev.colonnade.tests.components.Components.Primitives;
import dev.colonnade.tests.components.Components.Range;
import dev.colonnade.tests.components.Components.Size;
import dev.colonnade.tests.components.Components.Target;
import dev.colonnade.tests.components.Components.Vec2;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ValueTest extends WorldTest<Empty> {
  ValueTest() {
    super(Empty.class);
  }

  /** The value must come back from a spawn, from a later set, and after its row has moved. */
  private void assertRoundTrips(Object value) {
    Entity spawned = world.spawn(value);
    Entity set = world.spawn(new Health(1));
    world.set(set, value);
    script().commands(commands -> commands.set(spawned, new Marker()));
    world.play();

    assertThat(world.get(spawned, value.getClass())).isEqualTo(value);
    assertThat(world.get(set, value.getClass())).isEqualTo(value);
    assertThat(world.lookup(value.getClass()).get(set)).isEqualTo(value);
  }

  @Test
  void everyPrimitiveKeepsAllItsBits() {
    assertRoundTrips(
        new Primitives(
            true,
            Byte.MIN_VALUE,
            Short.MIN_VALUE,
            Character.MAX_VALUE,
            Integer.MIN_VALUE,
            Long.MIN_VALUE + 1,
            -0.0f,
            Double.MIN_VALUE));
    assertRoundTrips(
        new Primitives(
            false,
            Byte.MAX_VALUE,
            Short.MAX_VALUE,
            'a',
            Integer.MAX_VALUE,
            Long.MAX_VALUE,
            Float.NaN,
            Double.NEGATIVE_INFINITY));
  }

  @Test
  void nestedRecordsComeBackEqual() {
    assertRoundTrips(new Body(new Vec2(1, 2), 3));
    assertRoundTrips(new Bounds(new Box(new Vec2(1, 2), new Vec2(3, 4))));
  }

  @Test
  void entityFieldKeepsIndexAndGeneration() {
    world.despawn(world.spawn());
    assertRoundTrips(new Target(world.spawn()));
    assertRoundTrips(new Target(Entity.NONE));
  }

  @Test
  void flattenedRecordIsCopied() {
    Vec2 pos = new Vec2(1, 2);
    assertThat(world.get(world.spawn(new Body(pos, 1)), Body.class).pos()).isNotSameInstanceAs(pos);
  }

  @Test
  void byReferenceFieldIsKeptAsItIs() {
    Vec2 point = new Vec2(1, 2);
    assertThat(world.get(world.spawn(new Anchor(point)), Anchor.class).point())
        .isSameInstanceAs(point);
    assertRoundTrips(new Anchor(null));
  }

  @Test
  void genericRecordFieldIsKeptAsItIs() {
    Pair<String> ends = new Pair<>("a", "z");
    assertThat(world.get(world.spawn(new Range(ends)), Range.class).ends()).isSameInstanceAs(ends);
  }

  @Test
  void recursiveRecordFieldMayEndInNull() {
    assertRoundTrips(new Chain(new Link(1, new Link(2, null))));
    assertRoundTrips(new Chain(new Link(1, null)));
  }

  @Test
  void otherFieldsAreReferencesAndMayBeNull() {
    List<String> items = new ArrayList<>();
    Entity hero = world.spawn(new Inventory("Ann", items, Mood.ANGRY, 7));

    assertThat(world.get(hero, Inventory.class).items()).isSameInstanceAs(items);
    assertRoundTrips(new Inventory(null, null, null, null));
  }

  @Test
  void tagIsThereOrNot() {
    Entity entity = world.spawn(new Marker());
    assertThat(world.get(entity, Marker.class)).isEqualTo(new Marker());
    assertThat(world.remove(entity, Marker.class)).isTrue();
    assertThat(world.find(entity, Marker.class)).isNull();
  }

  @Test
  void recordLikeClassIsAValue() {
    Size size = new Size(2, 3);
    List<Entity> both = world.spawnMany(2, size);
    world.lookup(MutableSize.class).get(both.get(0)).addWidth(5);

    assertThat(world.get(both.get(0), Size.class).width).isEqualTo(7);
    assertThat(world.get(both.get(0), Size.class).height).isEqualTo(3);
    assertThat(world.get(both.get(1), Size.class).width).isEqualTo(2);
    assertThat(size.width).isEqualTo(2);
  }

  @Test
  void nullEntityFieldIsRefusedByName() {
    assertNullRefused(() -> world.spawn(new Target(null)), "Target", "prey", "Entity.NONE");
    assertThat(world.entityCount()).isEqualTo(0);
  }

  @Test
  void nullFlattenedRecordIsRefusedByNameAndNothingIsWritten() {
    Bounds before = new Bounds(new Box(new Vec2(1, 2), new Vec2(3, 4)));
    Bounds broken = new Bounds(new Box(new Vec2(9, 9), null));
    Entity entity = world.spawn(before);

    assertNullRefused(() -> world.set(entity, new Marker(), broken), "Bounds", "max");
    assertNullRefused(() -> world.select(Bounds.class).set(broken), "max");
    assertNullRefused(() -> world.spawnMany(2, broken), "max");
    assertNullRefused(() -> world.lookup(MutableBounds.class).get(entity).set(broken), "max");
    script().commands(commands -> assertNullRefused(() -> commands.set(entity, broken), "max"));
    world.play();

    assertThat(world.get(entity, Bounds.class)).isEqualTo(before);
    assertThat(world.has(entity, Marker.class)).isFalse();
    assertThat(world.entityCount()).isEqualTo(1);
  }

  @Test
  void savedNameIsTheSimpleNameUnlessGiven() {
    assertThat(world.component("Body").type()).isEqualTo(Body.class);
    assertThat(world.component("Hp").type()).isEqualTo(Health.class);
    assertBadArgument(() -> world.component("Health"), "Health");
  }
}
