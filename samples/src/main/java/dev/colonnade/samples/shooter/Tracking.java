package dev.colonnade.samples.shooter;

import dev.colonnade.Chunk;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.samples.shooter.data.Arena;
import dev.colonnade.samples.shooter.data.CallsignColumns;
import dev.colonnade.samples.shooter.data.HitboxColumns;
import dev.colonnade.samples.shooter.data.PositionColumns;
import dev.colonnade.samples.shooter.data.TeamColumns;

/** Rebuilds the {@link Grid} once the ships have moved. */
final class Tracking {
  private Tracking() {}

  @Once
  static void reset(Grid grid, Arena arena) {
    grid.reset(arena.side());
  }

  @ForEachChunk
  static void index(
      Chunk chunk,
      @Read PositionColumns positions,
      @Read HitboxColumns hitboxes,
      @Read TeamColumns teams,
      @Read CallsignColumns callsigns,
      Grid grid) {
    grid.add(chunk, positions, hitboxes, teams, callsigns);
  }
}
