package dev.colonnade.samples.shooter;

import dev.colonnade.EntityView;
import dev.colonnade.LateCommands;
import dev.colonnade.Time;
import dev.colonnade.annotations.AnyOf;
import dev.colonnade.annotations.Every;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.samples.shooter.data.Boosted;
import dev.colonnade.samples.shooter.data.LastHitView;
import dev.colonnade.samples.shooter.data.MutableBoosted;
import dev.colonnade.samples.shooter.data.MutableShield;
import dev.colonnade.samples.shooter.data.MutableSlowed;
import dev.colonnade.samples.shooter.data.Slowed;
import org.jspecify.annotations.Nullable;

/** What time heals. None of it needs to run on every step. */
final class Effects {
  private static final int QUIET_STEPS = 3 * Shooter.STEPS_PER_SECOND;
  private static final int RECHARGE_POINTS = 4;

  private Effects() {}

  @ForEach
  @Every(seconds = 0.25)
  @AnyOf({Slowed.class, Boosted.class})
  static void wearOff(
      EntityView self,
      @Maybe @Nullable MutableSlowed slowed,
      @Maybe @Nullable MutableBoosted boosted,
      Time time,
      LateCommands commands) {
    if (slowed != null) {
      slowed.addSeconds(-time.delta());
      if (slowed.seconds() <= 0) {
        commands.remove(self.get(), Slowed.class);
      }
    }
    if (boosted != null) {
      boosted.addSeconds(-time.delta());
      if (boosted.seconds() <= 0) {
        commands.remove(self.get(), Boosted.class);
      }
    }
  }

  @ForEach(parallel = true)
  @Every(seconds = 0.5)
  static void recharge(MutableShield shield, LastHitView lastHit, Time time) {
    if (time.tick() - lastHit.tick() > QUIET_STEPS) {
      shield.points(Math.min(shield.max(), shield.points() + RECHARGE_POINTS));
    }
  }
}
