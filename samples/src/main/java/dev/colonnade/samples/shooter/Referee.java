package dev.colonnade.samples.shooter;

import dev.colonnade.EventReader;
import dev.colonnade.LateCommands;
import dev.colonnade.Time;
import dev.colonnade.annotations.Once;
import dev.colonnade.samples.shooter.data.Allowance;
import dev.colonnade.samples.shooter.data.Arena;
import dev.colonnade.samples.shooter.data.Destroyed;
import dev.colonnade.samples.shooter.data.Score;
import dev.colonnade.samples.shooter.data.Shot;

/**
 * Keeps the score, and holds the battle to the death rate that was asked for.
 *
 * <p>The {@link Allowance} grows at that rate. A shot spends one death, since every bullet goes
 * soon, and a destroyed ship spends two, for itself and its blast. The more is left, the faster the
 * computer pilots reload, so spending settles at the rate of growth.
 */
final class Referee {
  // Higher settles sooner. This takes about a third of a second.
  private static final double GAIN = 8;

  // Limits the barrage that follows a time in which nobody could fire.
  private static final double MOST_SECONDS_SAVED = 2;

  private Referee() {}

  @Once
  static void pace(
      EventReader<Shot> shots,
      EventReader<Destroyed> destroyed,
      Allowance allowance,
      Arena arena,
      Time time,
      LateCommands commands) {
    double earned = arena.deathsPerSecond() * time.delta();
    double left = allowance.deaths() + earned - shots.size() - 2 * destroyed.size();
    double deaths = Math.min(left, arena.deathsPerSecond() * MOST_SECONDS_SAVED);
    commands.setResource(new Allowance(deaths, (float) (GAIN * deaths / arena.population())));
  }

  @Once
  static void score(EventReader<Destroyed> destroyed, Score score, LateCommands commands) {
    long points = score.points();
    int kills = score.kills();
    for (Destroyed ship : destroyed) {
      if (ship.points() > 0) {
        points += ship.points();
        kills++;
      }
    }
    if (kills != score.kills()) {
      commands.setResource(new Score(points, kills));
    }
  }
}
