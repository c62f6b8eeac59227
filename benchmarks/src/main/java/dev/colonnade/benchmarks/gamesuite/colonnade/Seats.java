package dev.colonnade.benchmarks.gamesuite.colonnade;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.annotations.Resource;
import dev.colonnade.benchmarks.gamesuite.Actors;
import dev.colonnade.benchmarks.gamesuite.Scene;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Identity;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Offset;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Position;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Sprite;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Stats;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Target;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Timers;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Velocity;
import java.util.Arrays;

/** Spawns the actors, and knows which one is in each seat. */
@Resource(saved = false)
final class Seats {
  private final Scene scene;
  private final long[] ids;

  Seats(Scene scene) {
    this.scene = scene;
    this.ids = new long[scene.seats()];
    Arrays.fill(ids, Entity.NONE.id());
  }

  Entity actorIn(int seat) {
    return new Entity(ids[seat]);
  }

  Entity targetOf(long seed) {
    return actorIn(scene.targetOf(seed));
  }

  void spawn(int seat, int generation, Commands commands) {
    long seed = Actors.seed(seat, generation);
    Entity actor =
        commands.spawn(
            new Position(Actors.x(seed), Actors.y(seed)),
            new Velocity(Actors.dx(seed), Actors.dy(seed)),
            new Offset(Actors.offsetX(seed), Actors.offsetY(seed)),
            new Identity(seat, generation),
            new Timers(scene.lifeOf(seat, generation, seed), Actors.firstWait(seed), 0),
            new Target(targetOf(seed), 0, 0),
            new Sprite(Actors.image(seed), Actors.layer(seed), Actors.SCALE),
            new Stats(Actors.HEALTH, Actors.ARMOUR, Actors.STAMINA));
    ids[seat] = actor.id();
    int parent = scene.parentOf(seat);
    if (parent != Scene.NO_PARENT) {
      commands.setParent(actor, actorIn(parent));
    }
  }
}
