package dev.colonnade.samples.shooter;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EntityView;
import dev.colonnade.EventReader;
import dev.colonnade.LateCommands;
import dev.colonnade.Lookup;
import dev.colonnade.Time;
import dev.colonnade.annotations.Every;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Once;
import dev.colonnade.samples.shooter.data.Ammo;
import dev.colonnade.samples.shooter.data.BulletView;
import dev.colonnade.samples.shooter.data.Burning;
import dev.colonnade.samples.shooter.data.Hit;
import dev.colonnade.samples.shooter.data.MutableBurning;
import dev.colonnade.samples.shooter.data.MutableHealth;
import dev.colonnade.samples.shooter.data.MutableLastHit;
import dev.colonnade.samples.shooter.data.MutableShield;
import dev.colonnade.samples.shooter.data.Slowed;
import dev.colonnade.samples.shooter.data.StruckByPlayer;
import org.jspecify.annotations.Nullable;

/** Takes health away. The hits of one step have the same result in any order. */
final class Damage {
  private static final float EFFECT_SECONDS = 2;
  private static final int BURN_POINTS = 1;

  private Damage() {}

  @Once
  static void takeHits(
      EventReader<Hit> hits,
      Lookup<BulletView> bullets,
      Lookup<MutableHealth> healths,
      Lookup<MutableShield> shields,
      Lookup<MutableLastHit> lastHits,
      Time time,
      Commands commands) {
    for (Hit hit : hits) {
      Entity ship = hit.ship();
      BulletView bullet = bullets.get(hit.bullet());
      healths.get(ship).addPoints(-absorb(shields.find(ship), bullet.damage()));
      lastHits.get(ship).tick(time.tick());
      if (bullet.ammo() == Ammo.INCENDIARY) {
        commands.set(ship, new Burning(EFFECT_SECONDS));
      } else if (bullet.ammo() == Ammo.ION) {
        commands.set(ship, new Slowed(EFFECT_SECONDS));
      }
      if (bullet.byPlayer()) {
        commands.set(ship, new StruckByPlayer());
      }
    }
  }

  @ForEach
  @Every(seconds = 0.25)
  static void burn(
      EntityView self,
      MutableBurning burning,
      MutableHealth health,
      Time time,
      LateCommands commands) {
    health.addPoints(-BURN_POINTS);
    burning.addSeconds(-time.delta());
    if (burning.seconds() <= 0) {
      commands.remove(self.get(), Burning.class);
    }
  }

  static void repair(MutableHealth health, int points) {
    health.points(Math.min(health.max(), health.points() + points));
  }

  /** Drains the shield, and returns the damage that gets through. */
  private static int absorb(@Nullable MutableShield shield, int damage) {
    if (shield == null) {
      return damage;
    }
    int absorbed = Math.min(shield.points(), damage);
    shield.addPoints(-absorbed);
    return damage - absorbed;
  }
}
