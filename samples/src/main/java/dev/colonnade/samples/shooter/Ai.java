package dev.colonnade.samples.shooter;

import dev.colonnade.EntityView;
import dev.colonnade.LateCommands;
import dev.colonnade.Lookup;
import dev.colonnade.Time;
import dev.colonnade.annotations.AnyOf;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.With;
import dev.colonnade.samples.shooter.data.Attacking;
import dev.colonnade.samples.shooter.data.AttackingView;
import dev.colonnade.samples.shooter.data.Boosted;
import dev.colonnade.samples.shooter.data.Fleeing;
import dev.colonnade.samples.shooter.data.Health;
import dev.colonnade.samples.shooter.data.HealthView;
import dev.colonnade.samples.shooter.data.MutableCourse;
import dev.colonnade.samples.shooter.data.MutableDice;
import dev.colonnade.samples.shooter.data.MutableHealth;
import dev.colonnade.samples.shooter.data.MutableRadar;
import dev.colonnade.samples.shooter.data.Patrolling;
import dev.colonnade.samples.shooter.data.PositionView;
import dev.colonnade.samples.shooter.data.Radar;
import dev.colonnade.samples.shooter.data.RadarView;
import dev.colonnade.samples.shooter.data.TeamView;

/**
 * The computer pilots: a state machine with one system for each {@link Tactic}. A pilot decides
 * only when its {@link Radar} sweeps, and holds its course in between.
 */
final class Ai {
  static final int STEPS_PER_SWEEP = 32;

  private static final float RADAR_RANGE = 180;
  private static final float BOOST_CHANCE = 0.02f;
  private static final float BOOST_SECONDS = 1.5f;
  private static final float GIVE_UP_CHANCE = 0.08f;
  private static final float BREAK_OFF_DISTANCE = 110;
  private static final float SHARPEST_VEER = 2;
  private static final int REPAIR_POINTS = 2;

  private Ai() {}

  /** Changes a few radars on each step. The tactics run only for those, and skip all the rest. */
  @ForEach(parallel = true)
  static void sweep(MutableRadar radar, Time time) {
    if (radar.phase() == time.tick() % STEPS_PER_SWEEP) {
      radar.lastSweep(time.tick());
    }
  }

  @ForEach(parallel = true)
  @With(Patrolling.class)
  @Changed(Radar.class)
  static void patrol(
      EntityView self,
      RadarView radar,
      PositionView at,
      TeamView team,
      MutableCourse course,
      MutableDice dice,
      @Read Grid grid,
      Time time,
      LateCommands commands) {
    if (!swept(radar, time)) {
      return;
    }
    int enemy = grid.nearestEnemy(team.side(), at.x(), at.y(), RADAR_RANGE);
    if (enemy != Grid.NONE) {
      Courses.point(course, grid.x(enemy) - at.x(), grid.y(enemy) - at.y());
      commands.set(self.get(), new Attacking(grid.entity(enemy)));
    } else {
      Courses.turn(course, Chance.roll(dice) - 0.5f);
      if (Chance.roll(dice) < BOOST_CHANCE) {
        commands.set(self.get(), new Boosted(BOOST_SECONDS));
      }
    }
  }

  @ForEach(parallel = true)
  @Changed(Radar.class)
  static void attack(
      EntityView self,
      AttackingView attacking,
      RadarView radar,
      PositionView at,
      MutableCourse course,
      MutableDice dice,
      Lookup<PositionView> positions,
      Time time,
      LateCommands commands) {
    if (!swept(radar, time)) {
      return;
    }
    PositionView target = positions.find(attacking.target());
    if (target == null || Chance.roll(dice) < GIVE_UP_CHANCE) {
      commands.set(self.get(), new Patrolling());
    } else {
      chase(course, dice, target.x() - at.x(), target.y() - at.y());
    }
  }

  @ForEach(parallel = true)
  @With(Fleeing.class)
  @Changed(Radar.class)
  static void flee(
      EntityView self,
      RadarView radar,
      PositionView at,
      TeamView team,
      MutableCourse course,
      MutableHealth health,
      @Read Grid grid,
      Time time,
      LateCommands commands) {
    if (!swept(radar, time)) {
      return;
    }
    int enemy = grid.nearestEnemy(team.side(), at.x(), at.y(), RADAR_RANGE);
    if (enemy != Grid.NONE) {
      Courses.point(course, at.x() - grid.x(enemy), at.y() - grid.y(enemy));
    }
    Damage.repair(health, REPAIR_POINTS);
    if (health.points() == health.max()) {
      commands.set(self.get(), new Patrolling());
    }
  }

  /** Runs last, so that its command overrules any other change of tactic on this step. */
  @ForEach
  @Changed(Health.class)
  @AnyOf({Patrolling.class, Attacking.class})
  static void panic(EntityView self, HealthView health, LateCommands commands) {
    if (health.points() * 3 <= health.max()) {
      commands.set(self.get(), new Fleeing(), new Boosted(BOOST_SECONDS));
    }
  }

  /** Spawning and loading count as changes too, and a loaded game must go on as the saved one. */
  private static boolean swept(RadarView radar, Time time) {
    return radar.lastSweep() == time.tick();
  }

  /** Heads for a target that is this far away, but veers away from one that is close. */
  private static void chase(MutableCourse course, MutableDice dice, float dx, float dy) {
    if (Courses.length(dx, dy) > BREAK_OFF_DISTANCE) {
      Courses.point(course, dx, dy);
    } else {
      Courses.turn(course, SHARPEST_VEER * (2 * Chance.roll(dice) - 1));
    }
  }
}
