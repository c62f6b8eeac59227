package dev.colonnade.samples.shooter;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventWriter;
import dev.colonnade.LateCommands;
import dev.colonnade.Query;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.With;
import dev.colonnade.samples.shooter.data.BulletView;
import dev.colonnade.samples.shooter.data.Hit;
import dev.colonnade.samples.shooter.data.MutableHealth;
import dev.colonnade.samples.shooter.data.Player;
import dev.colonnade.samples.shooter.data.PositionView;
import dev.colonnade.samples.shooter.data.RepairKitView;
import dev.colonnade.samples.shooter.data.TeamView;

/** Finds what touches what. The harm is left to {@link Damage}, so bullets can run in parallel. */
final class Collisions {
  private static final float BULLET_RADIUS = 3;
  private static final float PICKUP_RANGE = 36;

  @Row
  @With(Player.class)
  record Collector(PositionView at, MutableHealth health) {}

  private Collisions() {}

  @ForEach(parallel = true)
  static void strike(
      Entity self,
      BulletView bullet,
      PositionView at,
      TeamView team,
      @Read Grid grid,
      EventWriter<Hit> hits,
      LateCommands commands) {
    int ship = grid.nearestEnemy(team.side(), at.x(), at.y(), BULLET_RADIUS);
    if (ship != Grid.NONE) {
      hits.send(new Hit(grid.entity(ship), bullet.get()));
      commands.despawn(self);
    }
  }

  @ForEach
  static void collect(
      Entity self,
      RepairKitView kit,
      PositionView at,
      Query<Collector> players,
      Commands commands) {
    for (Collector player : players) {
      float distance = Courses.length(player.at().x() - at.x(), player.at().y() - at.y());
      if (distance < PICKUP_RANGE && commands.despawn(self)) {
        Damage.repair(player.health(), kit.points());
      }
    }
  }
}
