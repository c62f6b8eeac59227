package dev.colonnade.samples.shooter;

import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.samples.shooter.data.Allowance;
import dev.colonnade.samples.shooter.data.Ammo;
import dev.colonnade.samples.shooter.data.Arena;
import dev.colonnade.samples.shooter.data.Bullet;
import dev.colonnade.samples.shooter.data.Controls;
import dev.colonnade.samples.shooter.data.Course;
import dev.colonnade.samples.shooter.data.Lifetime;
import dev.colonnade.samples.shooter.data.Respawn;
import dev.colonnade.samples.shooter.data.Roster;
import dev.colonnade.samples.shooter.data.Score;
import dev.colonnade.samples.shooter.data.Team;
import dev.colonnade.samples.shooter.data.Velocity;

/** Starts battles. */
public final class Shooters {
  private static final double AREA_PER_ENTITY = 12_000;

  private Shooters() {}

  /**
   * Builds a world with a battle already under way.
   *
   * <pre>{@code
   * Shooter shooter = Shooters.start(ChunkedShooter.builder(), new ShooterConfig(1, 10_000, 500));
   * }</pre>
   */
  public static Shooter start(WorldBuilder<Shooter> builder, ShooterConfig config) {
    float side = (float) Math.sqrt(config.entities() * AREA_PER_ENTITY);
    Arena arena = new Arena(side, config.entities(), config.deathsPerSecond());
    SplitMix random = new SplitMix(config.seed());
    Shooter world =
        builder
            .resource(arena)
            .resource(new Roster(random.nextLong(), Waves.PLAYER_CALLSIGN + 1))
            .resource(new Allowance(0, 0))
            .resource(new Score(0, 0))
            .resource(new Respawn(0))
            .resource(Controls.IDLE)
            .build();

    Hangar hangar = world.resource(Hangar.class);
    hangar.open(world);
    hangar.spawn("waves");
    Waves.launchPlayer(hangar, arena);
    scatterBullets(world, Waves.usualBullets(arena), side, random);
    world.systems().run(Tracking.class, 0);
    world.systems().run("Waves.reinforce", 0);
    world.systems().run(Turrets.class, 0);
    return world;
  }

  private static void scatterBullets(World world, int count, float side, SplitMix random) {
    Bullet bullet = new Bullet(Ammo.PLASMA, 10, false);
    for (int i = 0; i < count; i++) {
      Course course = Chance.course(random);
      world.spawn(
          bullet,
          Weapons.BULLET_SPRITE,
          new Team(i % 2),
          Chance.position(random, side),
          new Velocity(course.dx() * Weapons.BULLET_SPEED, course.dy() * Weapons.BULLET_SPEED),
          new Lifetime((float) random.nextDouble() * Weapons.BULLET_SECONDS));
    }
  }
}
