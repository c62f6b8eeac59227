package dev.colonnade.benchmarks.gamesuite.peers;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * artemis-odb, with int ids, mappers, archetypes and pooled components. Each system has its own
 * loop, which is what the library's optimising weaver makes of an {@code IteratingSystem}.
 */
@SuppressWarnings("unchecked") // Its varargs of classes lack @SafeVarargs.
public final class ArtemisWorld extends PeerWorld {
  private final List<BaseSystem> systems = new ArrayList<>();
  private final World world;
  private final ComponentMapper<Position> positions;
  private final ComponentMapper<Velocity> velocities;
  private final ComponentMapper<Offset> offsets;
  private final ComponentMapper<Identity> identities;
  private final ComponentMapper<Timers> timers;
  private final ComponentMapper<Target> targets;
  private final ComponentMapper<Sprite> sprites;
  private final ComponentMapper<Stats> stats;
  private final ComponentMapper<Parent> parents;
  private final List<ComponentMapper<? extends Effect>> effects = new ArrayList<>();
  private final Archetype root;
  private final Archetype child;
  private final int[] ids;
  private final List<Integer> props = new ArrayList<>();

  public static final class Target extends Aim {
    int id;
  }

  public static final class Parent extends Part {
    int id;
  }

  /** Builds a world. */
  public ArtemisWorld(Scene scene) {
    super(scene);
    scene.script().mechanics().forEach(this::addSystems);
    WorldConfiguration configuration = new WorldConfiguration().expectedEntityCount(scene.seats());
    systems.forEach(configuration::setSystem);
    world = new World(configuration);
    positions = world.getMapper(Position.class);
    velocities = world.getMapper(Velocity.class);
    offsets = world.getMapper(Offset.class);
    identities = world.getMapper(Identity.class);
    timers = world.getMapper(Timers.class);
    targets = world.getMapper(Target.class);
    sprites = world.getMapper(Sprite.class);
    stats = world.getMapper(Stats.class);
    parents = world.getMapper(Parent.class);
    ActorParts.EFFECTS.forEach(type -> effects.add(world.getMapper(type)));
    root =
        new ArchetypeBuilder()
            .add(Position.class, Velocity.class, Offset.class, Identity.class)
            .add(Timers.class, Target.class, Sprite.class, Stats.class)
            .build(world);
    child = new ArchetypeBuilder(root).add(Parent.class).build(world);
    ids = new int[scene.seats()];
  }

  private void addSystems(Mechanic mechanic) {
    systems.addAll(
        switch (mechanic) {
          // A world takes one system of each class.
          case STATUS ->
              List.of(
                  new Afflict(), new Wear(0) {}, new Wear(1) {}, new Wear(2) {}, new Wear(3) {});
          case TURNOVER -> List.of(new Turnover());
          case CHASE -> List.of(new Chase());
          case TREE -> List.of(new Tree());
          case TREE_TURNOVER -> List.of(new TreeTurnover());
          case MOVE -> List.of(new Move());
          case DRAW -> List.of(new Draw());
        });
  }

  @Override
  public void replaceProps() {
    // Their ids are freed and taken again here, so that the actors get theirs in rising order.
    props.forEach(world::delete);
    props.clear();
    flush();
    for (int prop = 0; prop < PROP_TYPES; prop++) {
      props.add(world.create());
      filler(prop).create(props.get(prop));
      filler(prop + 1).create(props.get(prop));
      flush();
      filler(prop + 1).remove(props.get(prop));
    }
  }

  private ComponentMapper<? extends Part> filler(int prop) {
    return world.getMapper(Parts.TYPES.get(GameWorld.propTrait(prop)));
  }

  private void flush() {
    systems.forEach(system -> system.setEnabled(false));
    world.process();
    systems.forEach(system -> system.setEnabled(true));
  }

  @Override
  protected void spawn(int seat, int generation) {
    long seed = Actors.seed(seat, generation);
    int parent = scene.parentOf(seat);
    int id = world.create(parent == Scene.NO_PARENT ? root : child);
    start(actor(id), seat, generation, seed);
    targets.get(id).id = ids[scene.targetOf(seed)];
    if (parent != Scene.NO_PARENT) {
      parents.get(id).id = ids[parent];
    }
    ids[seat] = id;
  }

  @Override
  protected void despawn(int seat) {
    world.delete(ids[seat]);
  }

  @Override
  protected void setTarget(int seat, int targetSeat) {
    targets.get(ids[seat]).id = ids[targetSeat];
  }

  @Override
  protected void followParent(int seat) {
    follow(ids[seat]);
  }

  private void follow(int id) {
    positions.get(id).follow(positions.get(parents.get(id).id), offsets.get(id));
  }

  @Override
  public void step() {
    world.process();
  }

  @Override
  public long digest() {
    flush();
    IntBag actors =
        world.getAspectSubscriptionManager().get(Aspect.all(Identity.class)).getEntities();
    return Arrays.stream(actors.getData(), 0, actors.size())
        .mapToLong(id -> actor(id).digest(kind -> effects.get(kind).getSafe(id, null)))
        .sum();
  }

  private Actor actor(int id) {
    return new Actor(
        positions.get(id),
        velocities.get(id),
        offsets.get(id),
        identities.get(id),
        timers.get(id),
        targets.get(id),
        sprites.get(id),
        stats.get(id));
  }

  @Override
  public void close() {
    world.dispose();
  }

  private final class Afflict extends BaseEntitySystem {
    Afflict() {
      super(Aspect.all(Identity.class, Timers.class));
    }

    @Override
    protected void processSystem() {
      int[] data = getEntityIds().getData();
      for (int i = 0, size = getEntityIds().size(); i < size; i++) {
        Timers own = timers.get(data[i]);
        if (own.effectIsDue()) {
          int kind = own.nextKind(identities.get(data[i]).seat);
          effects.get(kind).create(data[i]).stepsLeft = Actors.EFFECT_STEPS;
        }
      }
    }
  }

  private abstract class Wear extends BaseEntitySystem {
    private final int kind;

    Wear(int kind) {
      super(Aspect.all(ActorParts.EFFECTS.get(kind)));
      this.kind = kind;
    }

    @Override
    protected void processSystem() {
      ComponentMapper<? extends Effect> mapper = effects.get(kind);
      int[] data = getEntityIds().getData();
      for (int i = 0, size = getEntityIds().size(); i < size; i++) {
        if (mapper.get(data[i]).ends()) {
          mapper.remove(data[i]);
        }
      }
    }
  }

  private final class Turnover extends BaseEntitySystem {
    Turnover() {
      super(Aspect.all(Identity.class, Timers.class));
    }

    @Override
    protected void processSystem() {
      int[] data = getEntityIds().getData();
      for (int i = 0, size = getEntityIds().size(); i < size; i++) {
        if (timers.get(data[i]).lifeEnds()) {
          Identity identity = identities.get(data[i]);
          world.delete(data[i]);
          spawn(identity.seat, identity.generation + 1);
        }
      }
    }
  }

  private final class Chase extends BaseEntitySystem {
    Chase() {
      super(Aspect.all(Position.class, Target.class));
    }

    @Override
    protected void processSystem() {
      int[] data = getEntityIds().getData();
      for (int i = 0, size = getEntityIds().size(); i < size; i++) {
        Target target = targets.get(data[i]);
        target.aim(positions.get(data[i]), positions.get(target.id));
      }
    }
  }

  /** Systems visit ids in rising order, and a parent was spawned before its children. */
  private final class Tree extends BaseEntitySystem {
    Tree() {
      super(Aspect.all(Position.class, Offset.class, Parent.class));
    }

    @Override
    protected void processSystem() {
      int[] data = getEntityIds().getData();
      for (int i = 0, size = getEntityIds().size(); i < size; i++) {
        follow(data[i]);
      }
    }
  }

  private final class TreeTurnover extends BaseSystem {
    @Override
    protected void processSystem() {
      replaceTrees();
      followParentsBySeat();
    }
  }

  private final class Move extends BaseEntitySystem {
    Move() {
      super(Aspect.all(Position.class, Velocity.class));
    }

    @Override
    protected void processSystem() {
      float delta = scene.delta();
      int[] data = getEntityIds().getData();
      for (int i = 0, size = getEntityIds().size(); i < size; i++) {
        positions.get(data[i]).move(velocities.get(data[i]), delta);
      }
    }
  }

  private final class Draw extends BaseSystem {
    @Override
    protected void processSystem() {
      draw();
    }
  }
}
