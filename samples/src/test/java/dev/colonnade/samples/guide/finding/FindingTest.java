package dev.colonnade.samples.guide.finding;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.Index;
import dev.colonnade.Nearby;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.Spatial;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import org.junit.jupiter.api.Test;

class FindingTest {
  // @start region=index
  @Component
  record Tile(int x, int y) {}

  @Component
  record Trap() {}

  static final class Traps {
    @ForEach
    @With(Trap.class)
    static void spring(Tile tile, @Without(Trap.class) Index<Tile> walkers, Commands commands) {
      walkers.all(tile).forEach(commands::despawn);
    }
  }

  // @end

  // @start region=nearby
  @Component
  @Spatial(
      cell = 16,
      fields = {"x", "y"})
  record Position(float x, float y) {}

  @Component
  record Guard() {}

  @Component
  record Fear(boolean alone) {}

  static final class Fears {
    @ForEach(parallel = true)
    static void look(Position at, MutableFear fear, @With(Guard.class) Nearby<Position> guards) {
      fear.alone(guards.nearest(at.x(), at.y(), 50).isNone());
    }
  }

  // @end

  @Ecs
  interface Game extends World {
    @Schedule({Traps.class, Fears.class})
    void update();
  }

  @Test
  void worldIsAskedByValue() {
    Game game = ChunkedGame.create();
    // @start region=world
    Entity scout = game.spawn(new Tile(3, 4));
    assertThat(game.index(Tile.class).find(new Tile(3, 4))).isEqualTo(scout);
    // @end
    Entity trap = game.spawn(new Tile(3, 4), new Trap());

    game.update();

    assertThat(game.index(Tile.class).all(new Tile(3, 4))).containsExactly(trap);
  }

  @Test
  void onlyGuardsGiveComfort() {
    Game game = ChunkedGame.create();
    game.spawn(new Position(0, 0), new Guard());
    Entity close = game.spawn(new Position(30, 40), new Fear(true));
    Entity far = game.spawn(new Position(31, 40), new Fear(false));

    game.update();

    assertThat(game.get(close, Fear.class).alone()).isFalse();
    assertThat(game.get(far, Fear.class).alone()).isTrue();
  }
}
