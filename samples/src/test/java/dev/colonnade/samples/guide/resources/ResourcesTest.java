package dev.colonnade.samples.guide.resources;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.samples.guide.OnBothLayouts;
import dev.colonnade.samples.guide.saving.Dice;
import java.util.List;

final class ResourcesTest {
  @Component
  record Velocity(float dy) {}

  @Component
  record Chest() {}

  // @start region=declare
  @Resource
  record Gravity(float pull) {}

  @Resource
  static final class Purse {
    int coins;
  }

  static final class Rules {
    @ForEach
    static void fall(MutableVelocity velocity, Gravity gravity, Time time) {
      velocity.addDy(-gravity.pull() * time.delta());
    }

    @ForEach
    @With(Chest.class)
    static void loot(Purse purse, @Resource("loot") Dice dice) {
      purse.coins += dice.nextInt(1, 7);
    }
  }

  // @end

  @Ecs
  interface Game extends World {
    @Schedule(Rules.class)
    void update(float delta);
  }

  static List<WorldBuilder<Game>> layouts() {
    return List.of(ChunkedGame.builder(), AggregatedGame.builder());
  }

  @OnBothLayouts
  void systemsGetWhatTheBuilderWasGiven(WorldBuilder<Game> builder) {
    // @start region=give
    builder.resource(new Gravity(10)).resource("loot", Dice.class, new Dice(42));
    builder.codec(Dice.class, Dice.CODEC);
    try (Game game = builder.build()) {
      Entity chest = game.spawn(new Chest(), new Velocity(0));
      game.update(1);
      assertThat(game.resource(Purse.class).coins).isGreaterThan(0);

      game.setResource(new Gravity(2));
      game.update(1);
      assertThat(game.get(chest, Velocity.class)).isEqualTo(new Velocity(-12));
    }
    // @end
  }

  @OnBothLayouts
  void lootIsTheSameAfterARollback(WorldBuilder<Game> builder) {
    builder.resource(new Gravity(10)).resource("loot", Dice.class, new Dice(42));
    builder.codec(Dice.class, Dice.CODEC);
    try (Game game = builder.build()) {
      game.spawn(new Chest());
      Snapshot before = game.snapshot();
      int coins = coinsAfterLooting(game);
      for (int i = 0; i < 5; i++) {
        game.restore(before);
        assertThat(coinsAfterLooting(game)).isEqualTo(coins);
      }
    }
  }

  private static int coinsAfterLooting(Game game) {
    for (int i = 0; i < 20; i++) {
      game.update(1);
    }
    return game.resource(Purse.class).coins;
  }

  @OnBothLayouts
  void buildNamesAllThatIsMissing(WorldBuilder<Game> builder) {
    String message = assertThrows(IllegalStateException.class, builder::build).getMessage();

    assertThat(message).contains("Gravity");
    assertThat(message).contains("\"loot\"");
    assertThat(message).doesNotContain("Purse");
  }
}
