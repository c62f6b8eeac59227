package dev.colonnade.samples.shooter;

import dev.colonnade.annotations.Added;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.FromParent;
import dev.colonnade.samples.shooter.data.MutablePosition;
import dev.colonnade.samples.shooter.data.MutableTeam;
import dev.colonnade.samples.shooter.data.MutableVelocity;
import dev.colonnade.samples.shooter.data.PositionView;
import dev.colonnade.samples.shooter.data.TeamView;
import dev.colonnade.samples.shooter.data.Turret;
import dev.colonnade.samples.shooter.data.TurretView;
import dev.colonnade.samples.shooter.data.VelocityView;

/** Keeps turrets on the ship that is their parent. They aim and fire as any ship does. */
final class Turrets {
  private Turrets() {}

  @ForEach
  @Added(Turret.class)
  static void enlist(MutableTeam team, @FromParent TeamView shipTeam) {
    team.side(shipTeam.side());
  }

  @ForEach
  static void mount(
      TurretView turret,
      MutablePosition at,
      MutableVelocity velocity,
      @FromParent PositionView ship,
      @FromParent VelocityView shipVelocity) {
    float dx = shipVelocity.dx();
    float dy = shipVelocity.dy();
    float speed = Math.max(1, Courses.length(dx, dy));
    at.x(ship.x() + (dx * turret.ahead() - dy * turret.left()) / speed);
    at.y(ship.y() + (dy * turret.ahead() + dx * turret.left()) / speed);
    velocity.dx(dx);
    velocity.dy(dy);
  }
}
