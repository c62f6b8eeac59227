package dev.colonnade.samples.guide.copies;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.util.List;
import java.util.Map;

final class CopiesTest {
  @Component
  record Wields(Entity item) {}

  @Component
  record Serves(Entity lord) {}

  @Component
  record Slime(int size) {}

  static final class Slimes {
    // @start region=command
    @ForEach
    static void split(Entity self, Slime slime, Commands commands) {
      if (slime.size() >= 8) {
        commands.set(self, new Slime(slime.size() / 2));
        Entity twin = commands.copy(self); // It has the halved size.
        commands.set(twin, new Serves(self));
      }
    }
    // @end
  }

  @Ecs
  interface Game extends World {
    @Schedule(Slimes.class)
    void update();
  }

  static List<Game> layouts() {
    return List.of(ChunkedGame.create(), AggregatedGame.create());
  }

  @OnBothLayouts
  void referencesFollowWithinAndBetweenWorlds(Game game) {
    // @start region=copy
    Entity king = game.spawn();
    Entity sword = game.spawn();
    Entity knight = game.spawn(new Wields(sword), new Serves(king));
    game.setParent(sword, knight);

    Entity twin = game.copy(knight);
    assertThat(game.get(twin, Wields.class).item()).isEqualTo(game.children(twin).get(0));
    assertThat(game.get(twin, Serves.class).lord()).isEqualTo(king);
    // @end

    try (Game dungeon = ChunkedGame.create()) {
      // @start region=move
      Map<Entity, Entity> copies = dungeon.copyFrom(game, List.of(knight));
      game.despawn(knight);

      Entity arrived = copies.get(knight);
      assertThat(dungeon.get(arrived, Wields.class).item()).isEqualTo(copies.get(sword));
      assertThat(dungeon.get(arrived, Serves.class).lord()).isEqualTo(Entity.NONE);
      // @end
    }
  }

  @OnBothLayouts
  void slimeSplitsInHalves(Game game) {
    Entity slime = game.spawn(new Slime(8));

    game.update();

    Entity twin = game.select(Serves.class).iterator().next();
    assertThat(game.get(twin, Slime.class)).isEqualTo(new Slime(4));
    assertThat(game.get(twin, Serves.class).lord()).isEqualTo(slime);
  }
}
