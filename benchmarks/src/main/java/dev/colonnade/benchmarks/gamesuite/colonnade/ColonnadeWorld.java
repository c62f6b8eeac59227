package dev.colonnade.benchmarks.gamesuite.colonnade;

import dev.colonnade.Entity;
import dev.colonnade.WorldBuilder;
import dev.colonnade.benchmarks.game.Digest;
import dev.colonnade.benchmarks.gamesuite.Actors;
import dev.colonnade.benchmarks.gamesuite.GameWorld;
import dev.colonnade.benchmarks.gamesuite.Scene;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Identity;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Offset;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Position;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Sprite;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Stats;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Target;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Timers;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Velocity;
import dev.colonnade.benchmarks.gamesuite.colonnade.ObjectMotion.PositionObject;
import dev.colonnade.benchmarks.gamesuite.colonnade.ObjectMotion.VelocityObject;
import java.util.function.Consumer;

/** Colonnade, through its public API. Every change is made by a system. */
public final class ColonnadeWorld implements GameWorld {
  private final Stage stage;
  private final Consumer<Stage> populate;
  private final Consumer<Stage> step;

  /** Builds a world of either layout, which one schedule fills and another steps. */
  public ColonnadeWorld(
      WorldBuilder<Stage> builder, Scene scene, Consumer<Stage> populate, Consumer<Stage> step) {
    this.stage = builder.resource(scene).resource(new Seats(scene)).build();
    this.populate = populate;
    this.step = step;
  }

  @Override
  public void replaceProps() {
    stage.replaceProps();
  }

  @Override
  public void populate() {
    populate.accept(stage);
  }

  @Override
  public void step() {
    step.accept(stage);
  }

  @Override
  public long digest() {
    return stage.select(Identity.class).stream().mapToLong(a -> fields(a) + effects(a)).sum();
  }

  private long fields(Entity actor) {
    Offset offset = stage.get(actor, Offset.class);
    Identity identity = stage.get(actor, Identity.class);
    Timers timers = stage.get(actor, Timers.class);
    Target target = stage.get(actor, Target.class);
    Sprite sprite = stage.get(actor, Sprite.class);
    Stats stats = stage.get(actor, Stats.class);
    long rest =
        Digest.of(
            offset.x(),
            offset.y(),
            identity.seat(),
            identity.generation(),
            timers.life(),
            timers.untilEffect(),
            timers.effectsGained(),
            target.aimX(),
            target.aimY(),
            sprite.image().hashCode(),
            sprite.layer(),
            sprite.scale(),
            stats.health(),
            stats.armour(),
            stats.stamina());
    return Digest.mix(motion(actor), rest);
  }

  private long motion(Entity actor) {
    if (stage.has(actor, PositionObject.class)) {
      PositionObject p = stage.get(actor, PositionObject.class);
      VelocityObject v = stage.get(actor, VelocityObject.class);
      return Digest.of(p.x, p.y, v.dx, v.dy);
    }
    Position p = stage.get(actor, Position.class);
    Velocity v = stage.get(actor, Velocity.class);
    return Digest.of(p.x(), p.y(), v.dx(), v.dy());
  }

  private long effects(Entity actor) {
    int seat = stage.get(actor, Identity.class).seat();
    long sum = 0;
    for (int kind = 0; kind < Actors.EFFECT_KINDS; kind++) {
      Effect plain = stage.find(actor, Status.TYPES.get(kind));
      Effect effect = plain != null ? plain : stage.find(actor, SparseStatus.TYPES.get(kind));
      sum += effect == null ? 0 : Actors.effectDigest(seat, kind, effect.stepsLeft());
    }
    return sum;
  }

  @Override
  public void close() {
    stage.close();
  }
}
