package dev.colonnade.samples.shooter;

import dev.colonnade.Entity;
import dev.colonnade.EventWriter;
import dev.colonnade.LateCommands;
import dev.colonnade.Time;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.RunIf;
import dev.colonnade.annotations.With;
import dev.colonnade.samples.shooter.data.Allowance;
import dev.colonnade.samples.shooter.data.Ammo;
import dev.colonnade.samples.shooter.data.AttackingView;
import dev.colonnade.samples.shooter.data.Bullet;
import dev.colonnade.samples.shooter.data.Controls;
import dev.colonnade.samples.shooter.data.Course;
import dev.colonnade.samples.shooter.data.CourseView;
import dev.colonnade.samples.shooter.data.Gun;
import dev.colonnade.samples.shooter.data.GunView;
import dev.colonnade.samples.shooter.data.Homing;
import dev.colonnade.samples.shooter.data.Lifetime;
import dev.colonnade.samples.shooter.data.MutableReload;
import dev.colonnade.samples.shooter.data.Player;
import dev.colonnade.samples.shooter.data.Position;
import dev.colonnade.samples.shooter.data.PositionView;
import dev.colonnade.samples.shooter.data.Shape;
import dev.colonnade.samples.shooter.data.Shot;
import dev.colonnade.samples.shooter.data.Sprite;
import dev.colonnade.samples.shooter.data.Team;
import dev.colonnade.samples.shooter.data.TeamView;
import dev.colonnade.samples.shooter.data.Velocity;

/** Reloads guns and fires them. */
final class Weapons {
  static final float BULLET_SPEED = 460;
  static final float BULLET_SECONDS = 1;
  static final Sprite BULLET_SPRITE = new Sprite(Shape.BULLET, 6);

  private static final float MUZZLE_DISTANCE = 16;

  private Weapons() {}

  @ForEach(parallel = true)
  @RunIf("mayFire")
  static void fire(
      AttackingView attacking,
      GunView gun,
      MutableReload reload,
      PositionView at,
      CourseView aim,
      TeamView team,
      Allowance allowance,
      Time time,
      EventWriter<Shot> shots,
      LateCommands commands) {
    reload.addProgress(gun.rate() * allowance.tempo() * time.delta());
    if (reload.progress() >= 1) {
      reload.addProgress(-1);
      shots.send(new Shot());
      commands.spawn(bullet(gun.get(), at.get(), aim.get(), team.get(), attacking.target(), false));
    }
  }

  static boolean mayFire(Allowance allowance) {
    return allowance.tempo() > 0;
  }

  @ForEach
  @With(Player.class)
  static void firePlayer(
      Gun gun,
      MutableReload reload,
      Position at,
      Course aim,
      Team team,
      Controls controls,
      Time time,
      EventWriter<Shot> shots,
      LateCommands commands) {
    reload.progress(Math.min(1, reload.progress() + gun.rate() * time.delta()));
    if (controls.fire() && reload.progress() == 1) {
      reload.progress(0);
      shots.send(new Shot());
      commands.spawn(bullet(gun, at, aim, team, Entity.NONE, true));
    }
  }

  private static Object[] bullet(
      Gun gun, Position at, Course aim, Team team, Entity target, boolean byPlayer) {
    Bullet bullet = new Bullet(gun.ammo(), gun.damage(), byPlayer);
    Position muzzle =
        new Position(at.x() + aim.dx() * MUZZLE_DISTANCE, at.y() + aim.dy() * MUZZLE_DISTANCE);
    Velocity velocity = new Velocity(aim.dx() * BULLET_SPEED, aim.dy() * BULLET_SPEED);
    Lifetime life = new Lifetime(BULLET_SECONDS);
    return gun.ammo() == Ammo.MISSILE
        ? new Object[] {bullet, muzzle, velocity, life, team, BULLET_SPRITE, new Homing(target)}
        : new Object[] {bullet, muzzle, velocity, life, team, BULLET_SPRITE};
  }
}
