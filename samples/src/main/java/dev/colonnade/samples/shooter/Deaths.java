package dev.colonnade.samples.shooter;

import dev.colonnade.Chunk;
import dev.colonnade.Commands;
import dev.colonnade.EntityView;
import dev.colonnade.EventWriter;
import dev.colonnade.LateCommands;
import dev.colonnade.Lookup;
import dev.colonnade.Time;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.samples.shooter.data.Blast;
import dev.colonnade.samples.shooter.data.Bounty;
import dev.colonnade.samples.shooter.data.BountyView;
import dev.colonnade.samples.shooter.data.Destroyed;
import dev.colonnade.samples.shooter.data.Dice;
import dev.colonnade.samples.shooter.data.Explosive;
import dev.colonnade.samples.shooter.data.Health;
import dev.colonnade.samples.shooter.data.HealthView;
import dev.colonnade.samples.shooter.data.Lifetime;
import dev.colonnade.samples.shooter.data.LifetimeColumns;
import dev.colonnade.samples.shooter.data.MutableDice;
import dev.colonnade.samples.shooter.data.Position;
import dev.colonnade.samples.shooter.data.RepairKit;
import dev.colonnade.samples.shooter.data.Shape;
import dev.colonnade.samples.shooter.data.Sprite;
import dev.colonnade.samples.shooter.data.StruckByPlayer;
import org.jspecify.annotations.Nullable;

/** Despawns what is spent, and cleans up after it. */
final class Deaths {
  private static final float KIT_CHANCE = 0.35f;
  private static final int KIT_POINTS = 30;
  private static final float KIT_SECONDS = 10;

  private Deaths() {}

  /** Visits only the few ships whose health changed. A boss takes its turrets with it. */
  @ForEach
  @Changed(Health.class)
  static void destroy(
      EntityView self,
      HealthView health,
      @Maybe @Nullable BountyView bounty,
      Lookup<StruckByPlayer> struck,
      EventWriter<Destroyed> destroyed,
      Commands commands) {
    if (health.points() <= 0) {
      destroyed.send(new Destroyed(bounty != null && struck.has(self.get()) ? bounty.points() : 0));
      commands.despawn(self.get());
    }
  }

  /** Works on the array itself, and asks who an entity is only when its time is up. */
  @ForEachChunk(parallel = true)
  static void expire(Chunk chunk, LifetimeColumns lifetimes, Time time, LateCommands commands) {
    float[] seconds = lifetimes.seconds();
    for (int row = 0; row < chunk.size(); row++) {
      seconds[row] -= time.delta();
      if (seconds[row] <= 0) {
        commands.despawn(chunk.entity(row));
      }
    }
  }

  /** A hook, so that it also covers the turrets that go down with their ship. */
  @OnRemove(Explosive.class)
  static void explode(Explosive explosive, @Maybe @Nullable Position at, Commands commands) {
    if (at != null) {
      commands.spawn(
          at,
          new Blast(explosive.radius()),
          new Lifetime(Blast.SECONDS),
          new Sprite(Shape.BLAST, 7));
    }
  }

  @OnRemove(Bounty.class)
  static void dropKit(
      @Maybe @Nullable StruckByPlayer struck,
      @Maybe @Nullable Position at,
      @Maybe @Nullable Dice dice,
      Commands commands) {
    if (struck != null
        && at != null
        && dice != null
        && Chance.roll(MutableDice.of(dice)) < KIT_CHANCE) {
      commands.spawn(
          at,
          new RepairKit(KIT_POINTS),
          new Lifetime(KIT_SECONDS),
          new Sprite(Shape.REPAIR_KIT, 1));
    }
  }
}
