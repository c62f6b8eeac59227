package dev.colonnade.samples.shooter;

import dev.colonnade.Chunk;
import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventWriter;
import dev.colonnade.LateCommands;
import dev.colonnade.Query;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.With;
import dev.colonnade.samples.shooter.data.Bullet;
import dev.colonnade.samples.shooter.data.Hit;
import dev.colonnade.samples.shooter.data.MutableHealth;
import dev.colonnade.samples.shooter.data.Player;
import dev.colonnade.samples.shooter.data.PositionColumns;
import dev.colonnade.samples.shooter.data.PositionView;
import dev.colonnade.samples.shooter.data.RepairKitView;
import dev.colonnade.samples.shooter.data.TeamColumns;

/** Finds what touches what. The harm is left to {@link Damage}, so bullets can run in parallel. */
final class Collisions {
  private static final float BULLET_RADIUS = 3;
  private static final float PICKUP_RANGE = 36;

  @Row
  @With(Player.class)
  record Collector(PositionView at, MutableHealth health) {}

  private Collisions() {}

  @ForEachChunk(parallel = true)
  @With(Bullet.class)
  static void strike(
      Chunk bullets,
      @Read PositionColumns at,
      @Read TeamColumns teams,
      @Read Grid grid,
      EventWriter<Hit> hits,
      LateCommands commands) {
    for (int row = 0; row < bullets.size(); row++) {
      int ship = grid.nearestEnemy(teams.side()[row], at.x()[row], at.y()[row], BULLET_RADIUS);
      if (ship != Grid.NONE) {
        Entity bullet = bullets.entity(row);
        hits.send(new Hit(bullet, grid.entity(ship)));
        commands.despawn(bullet);
      }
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
