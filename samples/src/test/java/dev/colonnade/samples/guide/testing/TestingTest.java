package dev.colonnade.samples.guide.testing;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EntityView;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

final class TestingTest {
  @Component
  record Position(float x, float y) {}

  @Component
  record Velocity(float dx, float dy) {}

  @Component
  record Lifetime(float seconds) {}

  static final class Motion {
    @ForEach
    static void move(MutablePosition p, Velocity v, Time time) {
      p.addX(v.dx() * time.delta());
      p.addY(v.dy() * time.delta());
    }

    // @start region=self
    @ForEach
    static void expire(EntityView self, LifetimeView life, Time time, Commands commands) {
      if (life.seconds() <= time.delta()) {
        commands.despawn(self.get());
      }
    }
    // @end
  }

  @Ecs
  interface Game extends World {
    @Schedule(Motion.class)
    void update(float delta);
  }

  // @start region=method
  @Test
  void moveAddsVelocityTimesDelta() {
    MutablePosition p = MutablePosition.of(new Position(1, 1));

    Motion.move(p, new Velocity(2, 4), Time.of(0.5f));

    assertThat(p.get()).isEqualTo(new Position(2, 3));
  }

  // @end

  // @start region=system
  static List<Game> layouts() {
    return List.of(ChunkedGame.create(), AggregatedGame.create());
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void expiredEntitiesAreDespawned(Game game) {
    Entity spark = game.spawn(new Lifetime(1));
    Entity rock = game.spawn(new Lifetime(60));

    game.systems().run("Motion.expire", 2);

    assertThat(game.isAlive(spark)).isFalse();
    assertThat(game.isAlive(rock)).isTrue();
  }

  // @end

  // @start region=checksum
  @Test
  void gameDoesNotDependOnIterationOrder() {
    try (Game chunked = ChunkedGame.create();
        Game aggregated = AggregatedGame.create()) {
      for (Game game : List.of(chunked, aggregated)) {
        game.spawnEach(100, i -> new Object[] {new Position(0, 0), new Velocity(i, 1)});
        game.update(1);
      }
      assertThat(chunked.checksum()).isEqualTo(aggregated.checksum());
    }
  }
  // @end
}
