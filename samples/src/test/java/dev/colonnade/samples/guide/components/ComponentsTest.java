package dev.colonnade.samples.guide.components;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.util.ArrayList;
import java.util.List;

final class ComponentsTest {
  // @start region=values
  @Component
  record Position(float x, float y) {}

  @Component
  record Target(Entity enemy) {}

  @Component
  record Frozen() {}

  // @end

  // @start region=nested
  record Vec2(float x, float y) {}

  @Component
  record Body(Vec2 pos, float mass) {}

  // @end

  // @start region=references
  @Component
  static final class Inventory {
    final List<String> items = new ArrayList<>();
  }

  @Component
  enum Team {
    RED,
    BLUE
  }

  // @end

  // @start region=sparse
  @Component(sparse = true)
  record Poisoned(float seconds) {}

  // @end

  @Component
  record Percent(int value) {
    Percent {
      if (value > 100) {
        throw new IllegalArgumentException("Over 100");
      }
    }
  }

  @Ecs
  interface Game extends World {}

  static List<Game> layouts() {
    return List.of(ChunkedGame.create(), AggregatedGame.create());
  }

  @OnBothLayouts
  void sparseComponentLeavesItsEntityInPlace(Game game) {
    List<Entity> all = game.spawnMany(3, new Position(0, 0));
    game.set(all.get(0), new Poisoned(2));

    assertThat(game.select(Position.class)).containsExactlyElementsIn(all).inOrder();
    assertThat(game.select(Poisoned.class)).containsExactly(all.get(0));
  }

  @OnBothLayouts
  void entitiesGainAndLoseComponents(Game game) {
    // @start region=entities
    Entity ship = game.spawn(new Position(0, 0), new Target(Entity.NONE));
    game.set(ship, new Position(3, 4), new Frozen()); // Replaces one and adds the other.
    game.remove(ship, Target.class);

    assertThat(game.get(ship, Position.class)).isEqualTo(new Position(3, 4));
    assertThat(game.find(ship, Target.class)).isNull();

    game.despawn(ship);
    assertThat(game.isAlive(ship)).isFalse();
    // @end
  }

  @OnBothLayouts
  void nestedRecordsAreFlattened(Game game) {
    Entity rock = game.spawn(new Body(new Vec2(1, 2), 5));
    MutableBody body = game.lookup(MutableBody.class).get(rock);
    // @start region=flattened
    body.pos(new Vec2(10, 20));
    body.addPosX(1);
    assertThat(body.pos()).isEqualTo(new Vec2(11, 20));
    // @end
  }

  @OnBothLayouts
  void classesAndEnumsAreStoredByReference(Game game) {
    Inventory bag = new Inventory();
    bag.items.add("key");
    Entity hero = game.spawn(bag, Team.RED);

    assertThat(game.get(hero, Inventory.class)).isSameInstanceAs(bag);
    assertThat(game.get(hero, Team.class)).isEqualTo(Team.RED);
  }

  @OnBothLayouts
  void settersBypassTheConstructorUntilACopyIsMade(Game game) {
    Entity bar = game.spawn(new Percent(100));
    game.lookup(MutablePercent.class).get(bar).addValue(1);

    assertThat(game.describe(bar)).contains("Percent[value=101]");
    assertThrows(IllegalArgumentException.class, () -> game.get(bar, Percent.class));
  }
}
