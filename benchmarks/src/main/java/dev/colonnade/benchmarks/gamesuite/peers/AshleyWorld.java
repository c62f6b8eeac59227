package dev.colonnade.benchmarks.gamesuite.peers;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.colonnade.benchmarks.gamesuite.Actors;
import dev.colonnade.benchmarks.gamesuite.GameWorld;
import dev.colonnade.benchmarks.gamesuite.Mechanic;
import dev.colonnade.benchmarks.gamesuite.Scene;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Aim;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Effect;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Identity;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Offset;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Position;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Timers;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Velocity;
import dev.colonnade.benchmarks.peers.Parts;
import dev.colonnade.benchmarks.peers.Parts.Part;
import java.util.ArrayList;
import java.util.List;

/** Ashley, with static mappers and an {@code IteratingSystem} for each loop. */
public final class AshleyWorld extends PeerWorld {
  private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
  private static final ComponentMapper<Velocity> VELOCITIES =
      ComponentMapper.getFor(Velocity.class);
  private static final ComponentMapper<Offset> OFFSETS = ComponentMapper.getFor(Offset.class);
  private static final ComponentMapper<Identity> IDENTITIES =
      ComponentMapper.getFor(Identity.class);
  private static final ComponentMapper<Timers> TIMERS = ComponentMapper.getFor(Timers.class);
  private static final ComponentMapper<Target> TARGETS = ComponentMapper.getFor(Target.class);
  private static final ComponentMapper<Parent> PARENTS = ComponentMapper.getFor(Parent.class);

  /** Leaving a family searches its list, so the systems that visit every actor share one. */
  private static final Family ACTORS = Family.all(Identity.class).get();

  private final Engine engine = new Engine();
  private final Entity[] entities;
  private final List<Entity> props = new ArrayList<>();

  private static final class Target extends Aim {
    Entity entity;

    Target(Entity entity) {
      this.entity = entity;
    }
  }

  private static final class Parent extends Part {
    final Entity entity;

    Parent(Entity entity) {
      this.entity = entity;
    }
  }

  /** Builds a world. */
  public AshleyWorld(Scene scene) {
    super(scene);
    entities = new Entity[scene.seats()];
    for (Mechanic mechanic : scene.script().mechanics()) {
      for (EntitySystem system : systems(mechanic)) {
        system.priority = engine.getSystems().size();
        engine.addSystem(system);
      }
    }
  }

  private List<EntitySystem> systems(Mechanic mechanic) {
    return switch (mechanic) {
      // An engine takes one system of each class.
      case STATUS ->
          List.of(new Afflict(), new Wear(0) {}, new Wear(1) {}, new Wear(2) {}, new Wear(3) {});
      case TURNOVER -> List.of(new Turnover());
      case CHASE -> List.of(new Chase());
      case TREE -> List.of(new Tree());
      case TREE_TURNOVER -> List.of(new TreeTurnover());
      case MOVE -> List.of(new Move());
      case DRAW -> List.of(new Draw());
    };
  }

  @Override
  public void replaceProps() {
    props.forEach(engine::removeEntity);
    props.clear();
    for (int prop = 0; prop < PROP_TYPES; prop++) {
      Entity entity = new Entity().add(Parts.make(prop, GameWorld.propTrait(prop)));
      engine.addEntity(entity);
      Part next = Parts.make(prop, GameWorld.propTrait(prop + 1));
      entity.add(next).remove(next.getClass());
      props.add(entity);
    }
  }

  @Override
  protected void spawn(int seat, int generation) {
    long seed = Actors.seed(seat, generation);
    Actor actor = Actor.allocate(new Target(entities[scene.targetOf(seed)]));
    start(actor, seat, generation, seed);
    Entity entity =
        new Entity()
            .add(actor.position())
            .add(actor.velocity())
            .add(actor.offset())
            .add(actor.identity())
            .add(actor.timers())
            .add(actor.target())
            .add(actor.sprite())
            .add(actor.stats());
    int parent = scene.parentOf(seat);
    if (parent != Scene.NO_PARENT) {
      entity.add(new Parent(entities[parent]));
    }
    engine.addEntity(entity);
    entities[seat] = entity;
  }

  @Override
  protected void despawn(int seat) {
    engine.removeEntity(entities[seat]);
  }

  @Override
  protected void setTarget(int seat, int targetSeat) {
    TARGETS.get(entities[seat]).entity = entities[targetSeat];
  }

  @Override
  protected void followParent(int seat) {
    follow(entities[seat]);
  }

  private static void follow(Entity entity) {
    POSITIONS.get(entity).follow(POSITIONS.get(PARENTS.get(entity).entity), OFFSETS.get(entity));
  }

  @Override
  public void step() {
    engine.update(scene.delta());
  }

  @Override
  public long digest() {
    long sum = 0;
    for (Entity entity : engine.getEntitiesFor(ACTORS)) {
      sum += Actor.digestOf(entity::getComponent, TARGETS.get(entity));
    }
    return sum;
  }

  private static final class Afflict extends IteratingSystem {
    Afflict() {
      super(ACTORS);
    }

    @Override
    protected void processEntity(Entity entity, float delta) {
      Timers timers = TIMERS.get(entity);
      if (timers.effectIsDue()) {
        entity.add(ActorParts.newEffect(timers.nextKind(IDENTITIES.get(entity).seat)));
      }
    }
  }

  private abstract static class Wear extends IteratingSystem {
    private final Class<? extends Effect> type;
    private final ComponentMapper<? extends Effect> mapper;

    Wear(int kind) {
      super(Family.all(ActorParts.EFFECTS.get(kind)).get());
      type = ActorParts.EFFECTS.get(kind);
      mapper = ComponentMapper.getFor(type);
    }

    @Override
    protected void processEntity(Entity entity, float delta) {
      if (mapper.get(entity).ends()) {
        entity.remove(type);
      }
    }
  }

  private final class Turnover extends IteratingSystem {
    Turnover() {
      super(ACTORS);
    }

    @Override
    protected void processEntity(Entity entity, float delta) {
      if (TIMERS.get(entity).lifeEnds()) {
        Identity identity = IDENTITIES.get(entity);
        replace(identity.seat, identity.generation + 1);
      }
    }
  }

  private static final class Chase extends IteratingSystem {
    Chase() {
      super(ACTORS);
    }

    @Override
    protected void processEntity(Entity entity, float delta) {
      Target target = TARGETS.get(entity);
      target.aim(POSITIONS.get(entity), POSITIONS.get(target.entity));
    }
  }

  /** A family that nobody leaves keeps the order of spawning, in which parents come first. */
  private static final class Tree extends IteratingSystem {
    Tree() {
      super(Family.all(Parent.class).get());
    }

    @Override
    protected void processEntity(Entity entity, float delta) {
      follow(entity);
    }
  }

  private final class TreeTurnover extends EntitySystem {
    @Override
    public void update(float delta) {
      replaceTrees();
      followParentsBySeat();
    }
  }

  private static final class Move extends IteratingSystem {
    Move() {
      super(ACTORS);
    }

    @Override
    protected void processEntity(Entity entity, float delta) {
      POSITIONS.get(entity).move(VELOCITIES.get(entity), delta);
    }
  }

  private final class Draw extends EntitySystem {
    @Override
    public void update(float delta) {
      draw();
    }
  }
}
