package dev.colonnade.benchmarks.gamesuite.peers;

import dev.colonnade.benchmarks.gamesuite.Actors;
import dev.colonnade.benchmarks.gamesuite.GameWorld;
import dev.colonnade.benchmarks.gamesuite.Mechanic;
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
import dev.colonnade.benchmarks.peers.Parts;
import dev.colonnade.benchmarks.peers.Parts.Part;
import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.ArrayList;
import java.util.List;

/**
 * Dominion, with prepared compositions, and {@code findCompositionsWith} wherever a system needs no
 * entity. Systems are called directly, which spares them its scheduler's hand-over between threads.
 * Changes wait for a loop to end, or an entity that moved could be visited twice.
 */
public final class DominionWorld extends PeerWorld {
  static {
    System.setProperty("dominion.show-banner", "false");
  }

  private final Dominion world = Dominion.create();
  private final Composition.Of8<Position, Velocity, Offset, Identity, Timers, Target, Sprite, Stats>
      root =
          world
              .composition()
              .of(
                  Position.class,
                  Velocity.class,
                  Offset.class,
                  Identity.class,
                  Timers.class,
                  Target.class,
                  Sprite.class,
                  Stats.class);
  private final List<Composition.ByAdding1AndRemoving<Effect>> gaining = new ArrayList<>();
  private final List<Composition.ByRemoving> losing = new ArrayList<>();
  private final Entity[] entities;
  private final List<Entity> due = new ArrayList<>();
  private final List<Entity> props = new ArrayList<>();

  private static final class Target extends Aim {
    Entity entity;

    Target(Entity entity) {
      this.entity = entity;
    }
  }

  private record Parent(Entity entity) {}

  /** Builds a world. */
  @SuppressWarnings("unchecked") // Each modifier is only given effects of its own kind.
  public DominionWorld(Scene scene) {
    super(scene);
    entities = new Entity[scene.seats()];
    for (Class<? extends Effect> type : ActorParts.EFFECTS) {
      gaining.add(world.composition().byAdding1AndRemoving((Class<Effect>) type));
      losing.add(world.composition().byRemoving(type));
    }
  }

  @Override
  public void replaceProps() {
    props.forEach(world::deleteEntity);
    props.clear();
    for (int prop = 0; prop < PROP_TYPES; prop++) {
      Entity entity = world.createEntity(Parts.make(prop, GameWorld.propTrait(prop)));
      Part next = Parts.make(prop, GameWorld.propTrait(prop + 1));
      entity.add(next).remove(next);
      props.add(entity);
    }
  }

  @Override
  protected void spawn(int seat, int generation) {
    long seed = Actors.seed(seat, generation);
    Target target = new Target(entities[scene.targetOf(seed)]);
    Actor a = Actor.allocate(target);
    start(a, seat, generation, seed);
    int parent = scene.parentOf(seat);
    // A prepared composition has at most eight types, and a child has nine.
    entities[seat] =
        parent == Scene.NO_PARENT
            ? world.createPreparedEntity(
                root.withValue(
                    a.position(),
                    a.velocity(),
                    a.offset(),
                    a.identity(),
                    a.timers(),
                    target,
                    a.sprite(),
                    a.stats()))
            : world.createEntity(
                a.position(),
                a.velocity(),
                a.offset(),
                a.identity(),
                a.timers(),
                target,
                a.sprite(),
                a.stats(),
                new Parent(entities[parent]));
  }

  @Override
  protected void despawn(int seat) {
    world.deleteEntity(entities[seat]);
  }

  @Override
  protected void setTarget(int seat, int targetSeat) {
    entities[seat].get(Target.class).entity = entities[targetSeat];
  }

  @Override
  protected void followParent(int seat) {
    Entity child = entities[seat];
    Position parent = child.get(Parent.class).entity().get(Position.class);
    child.get(Position.class).follow(parent, child.get(Offset.class));
  }

  @Override
  public void step() {
    for (Mechanic mechanic : scene.script().mechanics()) {
      switch (mechanic) {
        case STATUS -> {
          afflict();
          for (int kind = 0; kind < Actors.EFFECT_KINDS; kind++) {
            wear(kind);
          }
        }
        case TURNOVER -> turnover();
        case CHASE -> chase();
        // Its loops follow the chunks, in which a child may come before its parent.
        case TREE -> followParentsBySeat();
        case TREE_TURNOVER -> {
          replaceTrees();
          followParentsBySeat();
        }
        case MOVE -> move();
        case DRAW -> draw();
      }
    }
  }

  private void afflict() {
    for (var row : world.findEntitiesWith(Timers.class)) {
      if (row.comp().effectIsDue()) {
        due.add(row.entity());
      }
    }
    for (Entity entity : due) {
      int kind = entity.get(Timers.class).nextKind(entity.get(Identity.class).seat);
      world.modifyEntity(gaining.get(kind).withValue(entity, ActorParts.newEffect(kind)));
    }
    due.clear();
  }

  private void wear(int kind) {
    for (var row : world.findEntitiesWith(ActorParts.EFFECTS.get(kind))) {
      if (row.comp().ends()) {
        due.add(row.entity());
      }
    }
    for (Entity entity : due) {
      world.modifyEntity(losing.get(kind).withValue(entity));
    }
    due.clear();
  }

  private void turnover() {
    for (var row : world.findEntitiesWith(Timers.class)) {
      if (row.comp().lifeEnds()) {
        due.add(row.entity());
      }
    }
    for (Entity entity : due) {
      Identity identity = entity.get(Identity.class);
      replace(identity.seat, identity.generation + 1);
    }
    due.clear();
  }

  private void chase() {
    for (var row : world.findCompositionsWith(Target.class, Position.class)) {
      row.comp1().aim(row.comp2(), row.comp1().entity.get(Position.class));
    }
  }

  private void move() {
    float delta = scene.delta();
    for (var row : world.findCompositionsWith(Position.class, Velocity.class)) {
      row.comp1().move(row.comp2(), delta);
    }
  }

  @Override
  public long digest() {
    long sum = 0;
    for (var row : world.findEntitiesWith(Target.class)) {
      Entity e = row.entity();
      sum += Actor.digestOf(type -> e.has(type) ? e.get(type) : null, row.comp());
    }
    return sum;
  }

  @Override
  public void close() {
    world.close();
  }
}
