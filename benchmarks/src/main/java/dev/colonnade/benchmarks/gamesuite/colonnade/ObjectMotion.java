package dev.colonnade.benchmarks.gamesuite.colonnade;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Resource;
import dev.colonnade.benchmarks.gamesuite.Scene;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Position;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Velocity;

/** Move, with the position and the velocity stored by reference. */
final class ObjectMotion {
  private ObjectMotion() {}

  @Component(saved = false)
  static final class PositionObject {
    float x;
    float y;

    PositionObject(Position start) {
      x = start.x();
      y = start.y();
    }
  }

  @Component(saved = false)
  static final class VelocityObject {
    float dx;
    float dy;

    VelocityObject(Velocity start) {
      dx = start.dx();
      dy = start.dy();
    }
  }

  @ForEach
  static void move(PositionObject p, @Read VelocityObject v, @Resource @Read Scene scene) {
    p.x += v.dx * scene.delta();
    p.y += v.dy * scene.delta();
  }

  /** Swaps the two records for objects, so that an actor still has eight components. */
  static final class Convert {
    private Convert() {}

    @ForEach
    static void convert(Entity self, Position p, Velocity v, Commands commands) {
      commands.set(self, new PositionObject(p), new VelocityObject(v));
      commands.remove(self, Position.class);
      commands.remove(self, Velocity.class);
    }
  }
}
