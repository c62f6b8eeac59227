package dev.colonnade.benchmarks.peers;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.colonnade.benchmarks.game.Contender;
import dev.colonnade.benchmarks.game.Program;
import dev.colonnade.benchmarks.game.Rules;
import dev.colonnade.benchmarks.peers.Parts.Burning;
import dev.colonnade.benchmarks.peers.Parts.Cooldown;
import dev.colonnade.benchmarks.peers.Parts.Filler;
import dev.colonnade.benchmarks.peers.Parts.Health;
import dev.colonnade.benchmarks.peers.Parts.Mass;
import dev.colonnade.benchmarks.peers.Parts.Position;
import dev.colonnade.benchmarks.peers.Parts.Velocity;
import java.util.List;

/** Ashley, with static mappers and an {@code IteratingSystem} for each system. */
public final class AshleyContender implements Contender {
  private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
  private static final ComponentMapper<Velocity> VELOCITIES =
      ComponentMapper.getFor(Velocity.class);
  private static final ComponentMapper<Health> HEALTHS = ComponentMapper.getFor(Health.class);
  private static final ComponentMapper<Burning> FIRES = ComponentMapper.getFor(Burning.class);
  private static final ComponentMapper<Mass> MASSES = ComponentMapper.getFor(Mass.class);
  private static final ComponentMapper<Cooldown> COOLDOWNS = ComponentMapper.getFor(Cooldown.class);
  private static final Family MOVERS = Family.all(Position.class, Velocity.class).get();

  private final Engine engine = new Engine();
  private Entity[] entities;

  /** Builds a world. */
  public AshleyContender(Program program, int slots) {
    List<IteratingSystem> systems =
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
    for (int i = 0; i < systems.size(); i++) {
      systems.get(i).priority = i;
      engine.addSystem(systems.get(i));
    }
    entities = new Entity[slots];
  }

  @Override
  public void spawn(int slot) {
    entities[slot] =
        new Entity()
            .add(new Position().set(Rules.x(slot), Rules.y(slot)))
            .add(new Velocity().set(Rules.dx(slot), Rules.dy(slot)));
    engine.addEntity(entities[slot]);
  }

  @Override
  public void spawnWithOnly(int slot, int trait) {
    entities[slot] = new Entity().add(Parts.make(slot, trait));
    engine.addEntity(entities[slot]);
  }

  @Override
  public void despawn(int slot) {
    engine.removeEntity(entities[slot]);
  }

  @Override
  public void add(int slot, int trait) {
    entities[slot].add(Parts.make(slot, trait));
  }

  @Override
  public void remove(int slot, int trait) {
    entities[slot].remove(Parts.TYPES.get(trait));
  }

  @Override
  public int readFiller(int slot, int trait) {
    return ((Filler) ComponentMapper.getFor(Parts.TYPES.get(trait)).get(entities[slot])).value;
  }

  @Override
  public void ignite(int slot) {
    entities[slot].add(new Burning().light());
  }

  @Override
  public void extinguish(int slot) {
    entities[slot].remove(Burning.class);
  }

  @Override
  public float readX(int slot) {
    return POSITIONS.get(entities[slot]).x;
  }

  @Override
  public void step() {
    engine.update(Rules.DELTA);
  }

  @Override
  public long digest() {
    long sum = 0;
    for (Entity e : engine.getEntitiesFor(MOVERS)) {
      sum +=
          Parts.digest(
              POSITIONS.get(e), VELOCITIES.get(e), HEALTHS.get(e), FIRES.get(e), COOLDOWNS.get(e));
    }
    return sum;
  }

  @Override
  public void forgetHandles() {
    entities = new Entity[0];
  }

  private static final class Fall extends IteratingSystem {
    Fall() {
      super(Family.all(Velocity.class, Mass.class).get());
    }

    @Override
    protected void processEntity(Entity entity, float delta) {
      VELOCITIES.get(entity).fall(MASSES.get(entity), delta);
    }
  }

  private static final class Move extends IteratingSystem {
    Move() {
      super(MOVERS);
    }

    @Override
    protected void processEntity(Entity entity, float delta) {
      POSITIONS.get(entity).move(VELOCITIES.get(entity), delta);
    }
  }

  private static final class Bounce extends IteratingSystem {
    Bounce() {
      super(MOVERS);
    }

    @Override
    protected void processEntity(Entity entity, float delta) {
      VELOCITIES.get(entity).bounce(POSITIONS.get(entity));
    }
  }

  private static final class Burn extends IteratingSystem {
    Burn() {
      super(Family.all(Health.class, Burning.class).get());
    }

    @Override
    protected void processEntity(Entity entity, float delta) {
      HEALTHS.get(entity).points -= FIRES.get(entity).damage;
    }
  }

  private static final class Heal extends IteratingSystem {
    Heal() {
      super(Family.all(Health.class).exclude(Burning.class).get());
    }

    @Override
    protected void processEntity(Entity entity, float delta) {
      HEALTHS.get(entity).heal();
    }
  }

  private static final class Revive extends IteratingSystem {
    Revive() {
      super(Family.all(Health.class, Position.class).get());
    }

    @Override
    protected void processEntity(Entity entity, float delta) {
      HEALTHS.get(entity).revive(POSITIONS.get(entity));
    }
  }

  private static final class Reload extends IteratingSystem {
    Reload() {
      super(Family.all(Cooldown.class).get());
    }

    @Override
    protected void processEntity(Entity entity, float delta) {
      COOLDOWNS.get(entity).ends();
    }
  }

  private static final class Spread extends IteratingSystem {
    Spread() {
      super(Family.all(Cooldown.class, Position.class).get());
    }

    @Override
    protected void processEntity(Entity entity, float delta) {
      Cooldown cooldown = COOLDOWNS.get(entity);
      if (!cooldown.ends()) {
        return;
      }
      if (!FIRES.has(entity)) {
        entity.add(new Burning().light());
      } else if (Rules.burnsDown(cooldown.rounds)) {
        getEngine().removeEntity(entity);
        getEngine()
            .addEntity(
                new Entity()
                    .add(new Position().set(0, 0))
                    .add(new Velocity().set(1, 1))
                    .add(new Cooldown().set(Rules.RELOAD_TICKS, cooldown.rounds)));
      } else {
        entity.remove(Burning.class);
      }
    }
  }
}
