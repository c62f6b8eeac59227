package dev.colonnade.samples.guide.migrating;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.util.List;

final class MigratingTest {
  // @start region=classes
  @Component
  static final class PositionComponent {
    float x;
  }

  @Component
  static final class VelocityComponent {
    float dx;
  }

  static final class MovementSystem {
    @ForEach
    void process(PositionComponent position, @Read VelocityComponent velocity, Time time) {
      position.x += velocity.dx * time.delta();
    }
  }

  // @end

  // @start region=records
  @Component
  record Position(float x) {}

  @Component
  record Velocity(float dx) {}

  static final class Movement {
    @ForEach
    static void process(MutablePosition position, Velocity velocity, Time time) {
      position.addX(velocity.dx() * time.delta());
    }
  }

  // @end

  @Ecs
  interface Game extends World {
    @Schedule({MovementSystem.class, Movement.class})
    void update(float delta);
  }

  static List<Game> layouts() {
    return List.of(ChunkedGame.create(), AggregatedGame.create());
  }

  @OnBothLayouts
  void classesAndRecordsMoveAlikeInOneWorld(Game game) {
    PositionComponent position = new PositionComponent();
    VelocityComponent velocity = new VelocityComponent();
    velocity.dx = 3;
    Entity ship = game.spawn(position, velocity, new Position(0), new Velocity(3));
    game.update(2);

    assertThat(position.x).isEqualTo(6f);
    assertThat(game.get(ship, Position.class).x()).isEqualTo(6f);
  }
}
