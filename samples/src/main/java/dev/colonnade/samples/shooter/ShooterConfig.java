package dev.colonnade.samples.shooter;

/**
 * The size and the pace of a battle.
 *
 * @param seed decides everything that is random
 * @param entities the population to hold, of every kind: ships, turrets, bullets and blasts. The
 *     arena grows with it, so the density is always the same.
 * @param deathsPerSecond how many entities are despawned, and so replaced, in a simulated second:
 *     from 0 to half of {@code entities}. Most are spent bullets. With 0 no computer pilot fires.
 */
public record ShooterConfig(long seed, int entities, double deathsPerSecond) {
  private static final int MIN_ENTITIES = 50;

  /** Refuses a battle that cannot be held. */
  public ShooterConfig {
    if (entities < MIN_ENTITIES) {
      throw new IllegalArgumentException(
          "A battle needs at least " + MIN_ENTITIES + " entities, not " + entities + ".");
    }
    if (!(deathsPerSecond >= 0 && deathsPerSecond <= entities / 2.0)) {
      throw new IllegalArgumentException(
          "Deaths per second must be from 0 to half the entities ("
              + entities / 2.0
              + "), not "
              + deathsPerSecond
              + ".");
    }
  }
}
