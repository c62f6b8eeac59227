package dev.colonnade.tests.components;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;

import dev.colonnade.Entity;
import dev.colonnade.tests.components.Components.Circle;
import dev.colonnade.tests.components.Components.Empty;
import dev.colonnade.tests.components.Components.Marker;
import dev.colonnade.tests.components.Components.Mood;
import dev.colonnade.tests.components.Components.Polygon;
import dev.colonnade.tests.components.Components.Shape;
import dev.colonnade.tests.components.Components.Square;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ReferenceTest extends WorldTest<Empty> {
  ReferenceTest() {
    super(Empty.class);
  }

  @Test
  void getReturnsTheVeryObjectAlsoAfterAMove() {
    Shape shape = new Shape();
    Entity entity = world.spawn(shape);
    world.set(entity, new Marker());

    assertThat(world.get(entity, Shape.class)).isSameInstanceAs(shape);
    assertThat(world.lookup(Shape.class).get(entity)).isSameInstanceAs(shape);
  }

  @Test
  void objectCountsAsItsNearestComponentClass() {
    Circle circle = new Circle();
    Square square = new Square();
    Entity both = world.spawn(circle, square);

    assertThat(world.get(both, Shape.class)).isSameInstanceAs(circle);
    assertThat(world.get(both, Polygon.class)).isSameInstanceAs(square);
    assertThat(world.has(world.spawn(new Square()), Shape.class)).isFalse();
  }

  @Test
  void subclassAndItsComponentClassAreOneTypeTwice() {
    assertBadArgument(() -> world.spawn(new Shape(), new Circle()), "Shape");
  }

  @Test
  void enumConstantWithABodyCountsAsItsEnum() {
    Entity entity = world.spawn(Mood.CALM);
    world.set(entity, Mood.ANGRY);
    assertThat(world.get(entity, Mood.class)).isSameInstanceAs(Mood.ANGRY);
  }

  @Test
  void bulkCallsRefuseAnObjectThatEntitiesWouldShare() {
    Entity entity = world.spawn(new Marker());

    // A Shape is data and would be copied, but its subclass is unknown.
    assertBadArgument(() -> world.spawnMany(2, new Circle()), "Shape", "spawnEach");
    assertBadArgument(() -> world.select(Marker.class).set(new Circle()), "Shape", "share");
    assertThat(world.entityCount()).isEqualTo(1);
    assertThat(world.has(entity, Shape.class)).isFalse();
  }

  @Test
  void bulkCallsTakeAnEnum() {
    List<Entity> crowd = world.spawnMany(2, Mood.CALM);
    world.select(Mood.class).set(Mood.ANGRY);
    assertThat(world.get(crowd.get(1), Mood.class)).isEqualTo(Mood.ANGRY);
  }
}
