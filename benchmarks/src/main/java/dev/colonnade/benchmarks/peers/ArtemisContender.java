package dev.colonnade.benchmarks.peers;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.game.Contender;
import dev.colonnade.benchmarks.game.Program;
import dev.colonnade.benchmarks.game.Rules;
import dev.colonnade.benchmarks.peers.Parts.Burning;
import dev.colonnade.benchmarks.peers.Parts.Cooldown;
import dev.colonnade.benchmarks.peers.Parts.Filler;
import dev.colonnade.benchmarks.peers.Parts.Health;
import dev.colonnade.benchmarks.peers.Parts.Mass;
import dev.colonnade.benchmarks.peers.Parts.Part;
import dev.colonnade.benchmarks.peers.Parts.Position;
import dev.colonnade.benchmarks.peers.Parts.Velocity;
import java.util.Arrays;
import java.util.List;

/**
 * artemis-odb, with int ids, mappers, archetypes and pooled components. Each system has its own
 * loop, which is what the library's optimising weaver makes of an {@code IteratingSystem}.
 */
@SuppressWarnings("unchecked") // Its varargs of classes lack @SafeVarargs.
public final class ArtemisContender implements Contender {
  private final List<BaseSystem> systems;
  private final World world;
  private final ComponentMapper<Position> positions;
  private final ComponentMapper<Velocity> velocities;
  private final ComponentMapper<Health> healths;
  private final ComponentMapper<Burning> fires;
  private final ComponentMapper<Mass> masses;
  private final ComponentMapper<Cooldown> cooldowns;
  private final Archetype mover;
  private final Archetype kindling;
  private int[] ids;

  /** Builds a world. */
  public ArtemisContender(Program program, int slots) {
    systems =
        switch (program) {
          case MOVE -> List.of(new Move());
          case FRAME ->
              List.of(
                  new Fall(),
                  new Move(),
                  new Bounce(),
                  new Burn(),
                  new Heal(),
                  new Revive(),
                  new Reload());
          case WILDFIRE -> List.of(new Spread());
        };
    WorldConfiguration configuration = new WorldConfiguration().expectedEntityCount(slots);
    systems.forEach(configuration::setSystem);
    world = new World(configuration);
    world.setDelta(Rules.DELTA);
    positions = world.getMapper(Position.class);
    velocities = world.getMapper(Velocity.class);
    healths = world.getMapper(Health.class);
    fires = world.getMapper(Burning.class);
    masses = world.getMapper(Mass.class);
    cooldowns = world.getMapper(Cooldown.class);
    mover = new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);
    kindling = new ArchetypeBuilder(mover).add(Cooldown.class).build(world);
    ids = new int[slots];
  }

  @Override
  public void spawn(int slot) {
    int id = world.create(mover);
    positions.get(id).set(Rules.x(slot), Rules.y(slot));
    velocities.get(id).set(Rules.dx(slot), Rules.dy(slot));
    ids[slot] = id;
  }

  @Override
  public void spawnWithOnly(int slot, int trait) {
    ids[slot] = world.create();
    add(slot, trait);
  }

  @Override
  public void despawn(int slot) {
    world.delete(ids[slot]);
  }

  @Override
  public void add(int slot, int trait) {
    mapper(trait).create(ids[slot]).start(slot, trait);
  }

  @Override
  public void remove(int slot, int trait) {
    mapper(trait).remove(ids[slot]);
  }

  @Override
  public int readFiller(int slot, int trait) {
    return ((Filler) mapper(trait).get(ids[slot])).value;
  }

  @Override
  public void ignite(int slot) {
    fires.create(ids[slot]).light();
  }

  @Override
  public void extinguish(int slot) {
    fires.remove(ids[slot]);
  }

  @Override
  public float readX(int slot) {
    return positions.get(ids[slot]).x;
  }

  @Override
  public void flush() {
    systems.forEach(system -> system.setEnabled(false));
    world.process();
    systems.forEach(system -> system.setEnabled(true));
  }

  @Override
  public void step() {
    world.process();
  }

  @Override
  public long digest() {
    IntBag movers =
        world
            .getAspectSubscriptionManager()
            .get(Aspect.all(Position.class, Velocity.class))
            .getEntities();
    return Arrays.stream(movers.getData(), 0, movers.size())
        .mapToLong(
            e ->
                Parts.digest(
                    positions.get(e),
                    velocities.get(e),
                    healths.get(e),
                    fires.get(e),
                    cooldowns.get(e)))
        .sum();
  }

  @Override
  public void forgetHandles() {
    ids = new int[0];
  }

  @Override
  public void close() {
    world.dispose();
  }

  private ComponentMapper<? extends Part> mapper(int trait) {
    return world.getMapper(Parts.TYPES.get(trait));
  }

  private void spread(int id) {
    Cooldown cooldown = cooldowns.get(id);
    if (!cooldown.ends()) {
      return;
    }
    if (!fires.has(id)) {
      fires.create(id).light();
    } else if (Rules.burnsDown(cooldown.rounds)) {
      world.delete(id);
      int heir = world.create(kindling);
      positions.get(heir).set(0, 0);
      velocities.get(heir).set(1, 1);
      cooldowns.get(heir).set(Rules.RELOAD_TICKS, cooldown.rounds);
    } else {
      fires.remove(id);
    }
  }

  private final class Fall extends BaseEntitySystem {
    Fall() {
      super(Aspect.all(Velocity.class, Mass.class));
    }

    @Override
    protected void processSystem() {
      IntBag entities = subscription.getEntities();
      int[] data = entities.getData();
      for (int i = 0, size = entities.size(); i < size; i++) {
        velocities.get(data[i]).fall(masses.get(data[i]), world.delta);
      }
    }
  }

  private final class Move extends BaseEntitySystem {
    Move() {
      super(Aspect.all(Position.class, Velocity.class));
    }

    @Override
    protected void processSystem() {
      IntBag entities = subscription.getEntities();
      int[] data = entities.getData();
      for (int i = 0, size = entities.size(); i < size; i++) {
        positions.get(data[i]).move(velocities.get(data[i]), world.delta);
      }
    }
  }

  private final class Bounce extends BaseEntitySystem {
    Bounce() {
      super(Aspect.all(Position.class, Velocity.class));
    }

    @Override
    protected void processSystem() {
      IntBag entities = subscription.getEntities();
      int[] data = entities.getData();
      for (int i = 0, size = entities.size(); i < size; i++) {
        velocities.get(data[i]).bounce(positions.get(data[i]));
      }
    }
  }

  private final class Burn extends BaseEntitySystem {
    Burn() {
      super(Aspect.all(Health.class, Burning.class));
    }

    @Override
    protected void processSystem() {
      IntBag entities = subscription.getEntities();
      int[] data = entities.getData();
      for (int i = 0, size = entities.size(); i < size; i++) {
        healths.get(data[i]).points -= fires.get(data[i]).damage;
      }
    }
  }

  private final class Heal extends BaseEntitySystem {
    Heal() {
      super(Aspect.all(Health.class).exclude(Burning.class));
    }

    @Override
    protected void processSystem() {
      IntBag entities = subscription.getEntities();
      int[] data = entities.getData();
      for (int i = 0, size = entities.size(); i < size; i++) {
        healths.get(data[i]).heal();
      }
    }
  }

  private final class Revive extends BaseEntitySystem {
    Revive() {
      super(Aspect.all(Health.class, Position.class));
    }

    @Override
    protected void processSystem() {
      IntBag entities = subscription.getEntities();
      int[] data = entities.getData();
      for (int i = 0, size = entities.size(); i < size; i++) {
        healths.get(data[i]).revive(positions.get(data[i]));
      }
    }
  }

  private final class Reload extends BaseEntitySystem {
    Reload() {
      super(Aspect.all(Cooldown.class));
    }

    @Override
    protected void processSystem() {
      IntBag entities = subscription.getEntities();
      int[] data = entities.getData();
      for (int i = 0, size = entities.size(); i < size; i++) {
        cooldowns.get(data[i]).ends();
      }
    }
  }

  private final class Spread extends BaseEntitySystem {
    Spread() {
      super(Aspect.all(Cooldown.class, Position.class));
    }

    @Override
    protected void processSystem() {
      IntBag entities = subscription.getEntities();
      int[] data = entities.getData();
      for (int i = 0, size = entities.size(); i < size; i++) {
        spread(data[i]);
      }
    }
  }
}
