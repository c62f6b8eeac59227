package dev.colonnade.samples.shooter;

import dev.colonnade.EntityView;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Once;
import dev.colonnade.samples.shooter.data.Arena;
import dev.colonnade.samples.shooter.data.CallsignView;
import dev.colonnade.samples.shooter.data.HitboxView;
import dev.colonnade.samples.shooter.data.PositionView;
import dev.colonnade.samples.shooter.data.TeamView;

/** Rebuilds the {@link Grid} once the ships have moved. */
final class Tracking {
  private Tracking() {}

  @Once
  static void reset(Grid grid, Arena arena) {
    grid.reset(arena.side());
  }

  @ForEach
  static void index(
      EntityView self,
      PositionView at,
      HitboxView hitbox,
      TeamView team,
      CallsignView callsign,
      Grid grid) {
    grid.add(self.id(), callsign.number(), team.side(), at.x(), at.y(), hitbox.radius());
  }

  @Once
  static void link(Grid grid) {
    grid.link();
  }
}
