package dev.colonnade.tests.sorting;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Query;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.tests.sorting.SortingTest.Scene;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class SortingTest extends WorldTest<Scene> {
  record Point(float x, double y) {}

  @Component
  record Sprite(int layer, Point at) {}

  @Component
  record Label(String text, long serial) {}

  @Component
  record Glow() {}

  @Component
  enum Rank {
    LOW,
    HIGH
  }

  @Component
  record Age(int years) implements Comparable<Age> {
    @Override
    public int compareTo(Age other) {
      return Integer.compare(years, other.years);
    }
  }

  @Component(name = "Zebra")
  record First() {}

  @Component(name = "Ant")
  record Second() {}

  @Component
  record Middle() {}

  @Row
  @SortedBy(component = Sprite.class, field = "layer")
  record Drawn(Entity entity, SpriteView sprite) {}

  static final class Orders {
    @ForEach
    @SortedBy(component = Sprite.class, field = "layer")
    static void layer(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @SortedBy(component = Sprite.class, field = "layer", descending = true)
    static void descending(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @SortedBy(component = Sprite.class, field = "at.x")
    static void x(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @SortedBy(component = Sprite.class, field = "layer")
    @SortedBy(component = Sprite.class, field = "at.y", descending = true)
    static void layerThenY(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @SortedBy(component = Label.class, field = "text")
    static void text(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @SortedBy(component = Label.class, field = "serial", descending = true)
    static void serial(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @SortedBy(component = Rank.class)
    @SortedBy(component = Age.class)
    static void comparable(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    static void unsorted(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @SortedBy(component = Sprite.class, field = "layer")
    static void flip(Entity self, MutableSprite sprite, Log log) {
      sprite.layer(-sprite.layer());
      log.add(self);
    }
  }

  @Ecs
  interface Scene extends World {
    @Schedule(Orders.class)
    void step();
  }

  SortingTest() {
    super(Scene.class);
  }

  private List<Object> order(String system) {
    world.systems().run("Orders." + system, 0);
    return logged();
  }

  private Entity sprite(int layer, float x, double y) {
    return world.spawn(new Sprite(layer, new Point(x, y)));
  }

  @Test
  void sortsAcrossArchetypesAndSkipsEntitiesWithoutTheKey() {
    Entity top = sprite(Integer.MAX_VALUE, 0, 0);
    Entity bottom = sprite(Integer.MIN_VALUE, 0, 0);
    Entity middle = sprite(0, 0, 0);
    world.set(middle, new Glow());
    world.spawn(new Glow());

    assertThat(order("layer")).containsExactly(bottom, middle, top).inOrder();
    assertThat(order("descending")).containsExactly(top, middle, bottom).inOrder();
    assertThat(world.query(Drawn.class).stream().map(Drawn::entity))
        .containsExactly(bottom, middle, top)
        .inOrder();
  }

  @Test
  void floatsSortAsFloatCompareDoes() {
    List<Entity> descending =
        Stream.of(Float.NaN, Float.POSITIVE_INFINITY, 1.5f, 0f, -1f, -2.5f, Float.NEGATIVE_INFINITY)
            .map(x -> sprite(0, x, 0))
            .toList();
    List<Object> order = order("x");
    Collections.reverse(order);
    assertThat(order).containsExactlyElementsIn(descending).inOrder();
  }

  @Test
  void laterKeysBreakTies() {
    Entity last = sprite(1, 0, 9);
    Entity second = sprite(0, 0, -3);
    Entity first = sprite(0, 0, 2);
    assertThat(order("layerThenY")).containsExactly(first, second, last).inOrder();
  }

  @Test
  void stringsAndLongsAreKeys() {
    Entity pear = world.spawn(new Label("pear", Long.MIN_VALUE));
    Entity apple = world.spawn(new Label("apple", Long.MAX_VALUE - 1));
    Entity fig = world.spawn(new Label("fig", Long.MAX_VALUE));

    assertThat(order("text")).containsExactly(apple, fig, pear).inOrder();
    assertThat(order("serial")).containsExactly(fig, apple, pear).inOrder();
  }

  @Test
  void comparableComponentNeedsNoField() {
    Entity high = world.spawn(Rank.HIGH, new Age(1));
    Entity old = world.spawn(Rank.LOW, new Age(9));
    Entity young = world.spawn(Rank.LOW, new Age(2));
    assertThat(order("comparable")).containsExactly(young, old, high).inOrder();
  }

  @Test
  void tiesKeepTheirOrderAsOthersGoAndRowsMove() {
    List<Entity> tied = new ArrayList<>(world.spawnMany(8, new Sprite(1, new Point(0, 0))));
    assertThat(order("layer")).containsExactlyElementsIn(tied).inOrder();

    world.despawn(tied.remove(2));
    world.despawn(tied.remove(3));
    world.set(tied.get(1), new Glow());
    assertThat(order("layer")).containsExactlyElementsIn(tied).inOrder();
    assertThat(order("descending")).containsExactlyElementsIn(tied).inOrder();
  }

  @Test
  void writingTheKeyTakesEffectInTheNextRun() {
    Entity one = sprite(1, 0, 0);
    Entity two = sprite(2, 0, 0);
    assertThat(order("flip")).containsExactly(one, two).inOrder();
    assertThat(order("flip")).containsExactly(two, one).inOrder();
  }

  @Test
  void sortedQueryNestsInsideItself() {
    Entity two = sprite(2, 0, 0);
    Entity one = sprite(1, 0, 0);
    Query<Drawn> drawn = world.query(Drawn.class);
    List<Entity> visits = new ArrayList<>();
    for (Drawn outer : drawn) {
      visits.add(outer.entity());
      world.lookup(MutableSprite.class).get(one).layer(3);
      drawn.forEach(inner -> visits.add(inner.entity()));
    }
    assertThat(visits).containsExactly(one, two, one, two, two, one).inOrder();
  }

  @Test
  void staysSortedThroughRandomChurn() {
    Random random = new Random(1);
    List<Entity> alive =
        new ArrayList<>(
            world.spawnEach(
                MAX_ROWS + 50,
                i -> new Object[] {new Sprite(random.nextInt(100), new Point(0, 0))}));
    Lookup<Sprite> sprites = world.lookup(Sprite.class);
    for (int round = 0; round < 4; round++) {
      for (int change = 0; change < 1 << (3 * round); change++) {
        world.despawn(alive.remove(random.nextInt(alive.size())));
        world.set(
            alive.get(random.nextInt(alive.size())),
            new Sprite(random.nextInt(100), new Point(0, 0)),
            new Glow());
        if (random.nextBoolean()) {
          alive.add(sprite(random.nextInt(100), 0, 0));
        }
      }
      alive.sort(
          Comparator.comparingInt((Entity e) -> sprites.get(e).layer())
              .thenComparingInt(Entity::index));
      assertThat(order("layer")).containsExactlyElementsIn(alive).inOrder();
    }
  }

  @Test
  void nullKeyIsTheLeast() {
    Entity named = world.spawn(new Label("", 0));
    Entity nameless = world.spawn(new Label(null, 0));
    assertThat(order("text")).containsExactly(nameless, named).inOrder();
  }
}
