package dev.colonnade.benchmarks.gamesuite.peers;

import dev.colonnade.benchmarks.game.Digest;
import dev.colonnade.benchmarks.gamesuite.Actors;
import dev.colonnade.benchmarks.gamesuite.Scene;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Aim;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Effect;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Identity;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Offset;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Position;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Sprite;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Stats;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Timers;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Velocity;
import dev.colonnade.benchmarks.peers.Parts.Part;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** An actor's eight components on a peer, gathered for a moment to be filled or hashed. */
public record Actor(
    Position position,
    Velocity velocity,
    Offset offset,
    Identity identity,
    Timers timers,
    Aim target,
    Sprite sprite,
    Stats stats) {
  /** New components, for a library that does not make them itself. */
  static Actor allocate(Aim target) {
    return new Actor(
        new Position(),
        new Velocity(),
        new Offset(),
        new Identity(),
        new Timers(),
        target,
        new Sprite(),
        new Stats());
  }

  /** The digest of an actor whose components are found by class. */
  static long digestOf(Function<Class<? extends Part>, @Nullable Part> find, Aim target) {
    return new Actor(
            get(find, Position.class),
            get(find, Velocity.class),
            get(find, Offset.class),
            get(find, Identity.class),
            get(find, Timers.class),
            target,
            get(find, Sprite.class),
            get(find, Stats.class))
        .digest(kind -> (Effect) find.apply(ActorParts.EFFECTS.get(kind)));
  }

  private static <T extends Part> T get(
      Function<Class<? extends Part>, @Nullable Part> find, Class<T> type) {
    return type.cast(Objects.requireNonNull(find.apply(type)));
  }

  /** Sets every field but the target's handle, since a component may come from a pool. */
  void start(Scene scene, int seat, int generation, long seed) {
    identity.seat = seat;
    identity.generation = generation;
    timers.life = scene.lifeOf(seat, generation, seed);
    timers.untilEffect = Actors.firstWait(seed);
    timers.effectsGained = 0;
    position.x = Actors.x(seed);
    position.y = Actors.y(seed);
    velocity.dx = Actors.dx(seed);
    velocity.dy = Actors.dy(seed);
    offset.x = Actors.offsetX(seed);
    offset.y = Actors.offsetY(seed);
    target.aimX = 0;
    target.aimY = 0;
    sprite.image = Actors.image(seed);
    sprite.layer = Actors.layer(seed);
    sprite.scale = Actors.SCALE;
    stats.health = Actors.HEALTH;
    stats.armour = Actors.ARMOUR;
    stats.stamina = Actors.STAMINA;
  }

  /** The actor's share of the world's digest, given its effect of each kind. */
  public long digest(IntFunction<@Nullable Effect> effects) {
    long sum =
        Digest.mix(
            Digest.of(position.x, position.y, velocity.dx, velocity.dy),
            Digest.of(
                offset.x,
                offset.y,
                identity.seat,
                identity.generation,
                timers.life,
                timers.untilEffect,
                timers.effectsGained,
                target.aimX,
                target.aimY,
                sprite.image.hashCode(),
                sprite.layer,
                sprite.scale,
                stats.health,
                stats.armour,
                stats.stamina));
    for (int kind = 0; kind < Actors.EFFECT_KINDS; kind++) {
      Effect effect = effects.apply(kind);
      sum += effect == null ? 0 : Actors.effectDigest(identity.seat, kind, effect.stepsLeft);
    }
    return sum;
  }
}
