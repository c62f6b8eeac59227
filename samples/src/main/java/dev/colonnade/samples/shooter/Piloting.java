package dev.colonnade.samples.shooter;

import dev.colonnade.Time;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.With;
import dev.colonnade.samples.shooter.data.Controls;
import dev.colonnade.samples.shooter.data.MutableCourse;
import dev.colonnade.samples.shooter.data.MutableEngine;
import dev.colonnade.samples.shooter.data.Player;

/** Flies the player's ship by the {@link Controls}. */
final class Piloting {
  private static final float RADIANS_PER_SECOND = 3.6f;
  private static final float CRUISING_SPEED = 130;
  private static final float THROTTLE_SPEED = 110;

  private Piloting() {}

  @ForEach
  @With(Player.class)
  static void fly(MutableCourse course, MutableEngine engine, Controls controls, Time time) {
    Courses.turn(course, controls.turn() * RADIANS_PER_SECOND * time.delta());
    engine.speed(CRUISING_SPEED + controls.throttle() * THROTTLE_SPEED);
  }
}
