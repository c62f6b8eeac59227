package dev.colonnade.samples.shooter;

import dev.colonnade.Lookup;
import dev.colonnade.Time;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.With;
import dev.colonnade.samples.shooter.data.Arena;
import dev.colonnade.samples.shooter.data.BoostedView;
import dev.colonnade.samples.shooter.data.CourseView;
import dev.colonnade.samples.shooter.data.Engine;
import dev.colonnade.samples.shooter.data.EngineView;
import dev.colonnade.samples.shooter.data.HomingView;
import dev.colonnade.samples.shooter.data.MutableCourse;
import dev.colonnade.samples.shooter.data.MutablePosition;
import dev.colonnade.samples.shooter.data.MutableVelocity;
import dev.colonnade.samples.shooter.data.PositionView;
import dev.colonnade.samples.shooter.data.SlowedView;
import dev.colonnade.samples.shooter.data.VelocityView;
import org.jspecify.annotations.Nullable;

/** Turns courses into velocities, and velocities into positions. */
final class Motion {
  private static final float SLOWED = 0.4f;
  private static final float BOOSTED = 1.8f;
  private static final float MISSILE_AGILITY = 3;

  private Motion() {}

  @ForEach(parallel = true)
  static void steer(
      MutableVelocity velocity,
      CourseView course,
      EngineView engine,
      @Maybe @Nullable SlowedView slowed,
      @Maybe @Nullable BoostedView boosted,
      Time time) {
    float speed = engine.speed() * (slowed == null ? 1 : SLOWED) * (boosted == null ? 1 : BOOSTED);
    ease(velocity, course.dx() * speed, course.dy() * speed, engine.agility() * time.delta());
  }

  @ForEach(parallel = true)
  static void home(
      MutableVelocity velocity,
      PositionView at,
      HomingView homing,
      Lookup<PositionView> positions,
      Time time) {
    PositionView target = positions.find(homing.target());
    if (target == null) {
      return;
    }
    float dx = target.x() - at.x();
    float dy = target.y() - at.y();
    float scale = Weapons.BULLET_SPEED / Math.max(1, Courses.length(dx, dy));
    ease(velocity, dx * scale, dy * scale, MISSILE_AGILITY * time.delta());
  }

  @ForEach(parallel = true)
  static void move(MutablePosition at, VelocityView velocity, Time time) {
    at.addX(velocity.dx() * time.delta());
    at.addY(velocity.dy() * time.delta());
  }

  /** Turns back the ships that have left the arena. */
  @ForEach(parallel = true)
  @With(Engine.class)
  static void confine(MutableCourse course, PositionView at, Arena arena) {
    float side = arena.side();
    if (at.x() < 0 || at.x() > side) {
      course.dx(Math.copySign(course.dx(), -at.x()));
    }
    if (at.y() < 0 || at.y() > side) {
      course.dy(Math.copySign(course.dy(), -at.y()));
    }
  }

  private static void ease(MutableVelocity velocity, float dx, float dy, float part) {
    velocity.addDx((dx - velocity.dx()) * part);
    velocity.addDy((dy - velocity.dy()) * part);
  }
}
