package dev.colonnade.samples.guide.families;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Exclusive;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.util.List;

final class FamiliesTest {
  @Component
  record Health(int points) {}

  // @start region=family
  @Exclusive
  sealed interface Mood {}

  @Component
  record Patrolling() implements Mood {}

  @Component
  record Fleeing(float speed) implements Mood {}

  static final class Minds {
    @ForEach
    @With(Patrolling.class)
    static void panic(Entity self, Health health, Commands commands) {
      if (health.points() < 3) {
        commands.set(self, new Fleeing(2));
      }
    }
  }

  // @end

  @Ecs
  interface Game extends World {
    @Schedule(Minds.class)
    void update();
  }

  static List<Game> layouts() {
    return List.of(ChunkedGame.create(), AggregatedGame.create());
  }

  @OnBothLayouts
  void settingOneMemberRemovesTheOther(Game game) {
    // @start region=use
    Entity guard = game.spawn(new Health(1), new Patrolling());
    game.update();

    assertThat(game.get(guard, Mood.class)).isEqualTo(new Fleeing(2));
    assertThat(game.has(guard, Patrolling.class)).isFalse();
    // @end
  }
}
