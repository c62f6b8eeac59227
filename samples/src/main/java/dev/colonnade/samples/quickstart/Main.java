package dev.colonnade.samples.quickstart;

// spotless:off
import dev.colonnade.*;
import dev.colonnade.annotations.*;

/** Moves a ship for one frame. */
public class Main {
  @Component record Position(float x, float y) {}
  @Component record Velocity(float dx, float dy) {}
  @Component record Lifetime(float seconds) {}
  @Component record Frozen() {}

  static final class Motion {
    @ForEach @Without(Frozen.class)
    static void move(MutablePosition p, Velocity v, Time time) {
      p.addX(v.dx() * time.delta());
      p.addY(v.dy() * time.delta());
    }

    @ForEach
    static void expire(Entity self, MutableLifetime life, Time time, Commands commands) {
      life.addSeconds(-time.delta());
      if (life.seconds() <= 0) commands.despawn(self);
    }
  }

  @Ecs
  interface Game extends World {
    @Schedule(Motion.class) void update(float delta);
  }

  public static void main(String[] args) {
    try (Game game = ChunkedGame.create()) { // or AggregatedGame.create()
      Entity ship = game.spawn(new Position(0, 0), new Velocity(1, 2));
      game.update(1f / 60);
      System.out.println(game.get(ship, Position.class));
    }
  }
}
// spotless:on
