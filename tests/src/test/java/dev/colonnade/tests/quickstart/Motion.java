package dev.colonnade.tests.quickstart;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.Time;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Without;

final class Motion {
  @ForEach
  @Without(Frozen.class)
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
