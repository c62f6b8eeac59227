package dev.colonnade.samples.guide.commands;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.LateCommands;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.util.List;

final class CommandsTest {
  @Component
  record Touching(Entity coin) {}

  @Component
  record Score(int coins) {}

  @Component
  record Coin() {}

  @Component
  record Fuse(int steps) {}

  @Component
  record Smoke() {}

  @Component
  record LevelEnd() {}

  static final class Rules {
    // @start region=immediate
    @ForEach
    static void collect(Entity player, Touching touching, MutableScore score, Commands commands) {
      if (commands.despawn(touching.coin())) { // True for only one of the players.
        score.addCoins(1);
      }
      commands.remove(player, Touching.class);
    }

    // @end

    // @start region=late
    @ForEach
    static void burn(Entity bomb, MutableFuse fuse, LateCommands late) {
      fuse.addSteps(-1);
      if (fuse.steps() == 0) {
        late.despawn(bomb);
        late.spawn(new Smoke());
      }
    }

    // @end

    // @start region=world
    @Once
    static void endLevel(World world) {
      if (world.select(LevelEnd.class).despawn() > 0) {
        world.select(Coin.class).despawn();
      }
    }
    // @end
  }

  @Ecs
  interface Game extends World {
    @Schedule(Rules.class)
    void update();
  }

  static List<Game> layouts() {
    return List.of(ChunkedGame.create(), AggregatedGame.create());
  }

  @OnBothLayouts
  void twoPlayersCannotTakeOneCoin(Game game) {
    Entity coin = game.spawn(new Coin());
    List<Entity> players = game.spawnMany(2, new Touching(coin), new Score(0));
    game.update();

    assertThat(players.stream().map(player -> game.get(player, Score.class).coins()).toList())
        .containsExactly(0, 1);
    assertThat(game.select(Touching.class)).isEmpty();
  }

  @OnBothLayouts
  void lateCommandsAreAppliedByTheEndOfTheStep(Game game) {
    Entity bomb = game.spawn(new Fuse(1));
    game.update();

    assertThat(game.isAlive(bomb)).isFalse();
    assertThat(game.select(Smoke.class)).hasSize(1);
  }

  @OnBothLayouts
  void systemThatTakesTheWorldChangesItDirectly(Game game) {
    game.spawnMany(5, new Coin());
    game.spawn(new LevelEnd());
    game.update();

    assertThat(game.entityCount()).isEqualTo(0);
  }
}
