package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.WorldBuilder;
import dev.colonnade.benchmarks.colonnade.Components.Burning;
import dev.colonnade.benchmarks.colonnade.Components.Cooldown;
import dev.colonnade.benchmarks.colonnade.Components.Frozen;
import dev.colonnade.benchmarks.colonnade.Components.Health;
import dev.colonnade.benchmarks.colonnade.Components.Leader;
import dev.colonnade.benchmarks.colonnade.Components.Mass;
import dev.colonnade.benchmarks.colonnade.Components.Position;
import dev.colonnade.benchmarks.colonnade.Components.Rank;
import dev.colonnade.benchmarks.colonnade.Components.Score;
import dev.colonnade.benchmarks.colonnade.Components.Velocity;
import dev.colonnade.benchmarks.colonnade.fillers.Fillers;
import dev.colonnade.benchmarks.game.Contender;
import dev.colonnade.benchmarks.game.Digest;
import dev.colonnade.benchmarks.game.Program;
import dev.colonnade.benchmarks.game.Rules;
import dev.colonnade.benchmarks.game.Traits;
import dev.colonnade.replication.Replicator;

/** Colonnade, through its public API. Handles are ids, as in the column of an entity field. */
public final class ColonnadeContender implements Contender {
  private final Arena world;
  private final Program program;
  private final Lookup<PositionView> positions;
  private final Lookup<MutablePosition> movablePositions;
  private final Lookup<MutableScore> scores;
  private final Lookup<FrozenView> frosts;
  private long[] ids;

  /** Builds a world of either layout. */
  public ColonnadeContender(WorldBuilder<Arena> builder, Program program, int slots) {
    this.world = builder.build();
    this.program = program;
    this.positions = world.lookup(PositionView.class);
    this.movablePositions = world.lookup(MutablePosition.class);
    this.scores = world.lookup(MutableScore.class);
    this.frosts = world.lookup(FrozenView.class);
    this.ids = new long[slots];
    // The watcher has run and has something to watch, whatever is measured afterwards.
    world.spawn(new Score(0), new Rank(0));
    world.rankChanged();
  }

  /** The world, for the workloads that only Colonnade has. */
  public Arena world() {
    return world;
  }

  @Override
  public void spawn(int slot) {
    ids[slot] =
        world
            .spawn(
                new Position(Rules.x(slot), Rules.y(slot)),
                new Velocity(Rules.dx(slot), Rules.dy(slot)))
            .id();
  }

  @Override
  public void spawnWithOnly(int slot, int trait) {
    ids[slot] = world.spawn(component(slot, trait)).id();
  }

  @Override
  public void despawn(int slot) {
    world.despawn(entity(slot));
  }

  @Override
  public void add(int slot, int trait) {
    world.set(entity(slot), component(slot, trait));
  }

  @Override
  public void remove(int slot, int trait) {
    world.remove(entity(slot), component(slot, trait).getClass());
  }

  @Override
  public int readFiller(int slot, int trait) {
    return world.lookup(filler(trait).getClass()).get(entity(slot)).value();
  }

  @Override
  public void ignite(int slot) {
    world.set(entity(slot), new Burning(Rules.BURN_DAMAGE));
  }

  @Override
  public void extinguish(int slot) {
    world.remove(entity(slot), Burning.class);
  }

  /** As {@link #ignite} on every entity that moves, in one call. */
  public void igniteAll() {
    world.select(Position.class, Velocity.class).set(new Burning(Rules.BURN_DAMAGE));
  }

  /** As {@link #extinguish} on every entity that moves, in one call. */
  public void extinguishAll() {
    world.select(Position.class, Velocity.class).remove(Burning.class);
  }

  /** Gives an entity the sparse component. */
  public void freeze(int slot, float depth) {
    world.set(entity(slot), new Frozen(depth));
  }

  /** Takes the sparse component from an entity. */
  public void thaw(int slot) {
    world.remove(entity(slot), Frozen.class);
  }

  /** As {@link #readX}, for the sparse component. */
  public float readFrost(int slot) {
    return frosts.get(entity(slot)).depth();
  }

  /** Gives an entity a score and a rank. */
  public void enrol(int slot) {
    world.set(entity(slot), new Score(slot), new Rank(0));
  }

  /** Changes an entity's score through a setter. */
  public void reward(int slot) {
    scores.get(entity(slot)).addPoints(100);
  }

  /** Changes both fields of an entity's position through setters. */
  public void nudge(int slot) {
    MutablePosition position = movablePositions.get(entity(slot));
    position.addX(1);
    position.addY(1);
  }

  /** Replicates all that the entities which move have. */
  public Replicator replicate() {
    return Replicator.of(world, Position.class, Velocity.class);
  }

  /** Makes one entity refer to another. */
  public void follow(int slot, int leader) {
    world.set(entity(slot), new Leader(entity(leader)));
  }

  @Override
  public float readX(int slot) {
    return positions.get(entity(slot)).x();
  }

  @Override
  public void step() {
    switch (program) {
      case MOVE -> world.move(Rules.DELTA);
      case FRAME -> world.frame(Rules.DELTA);
      case WILDFIRE -> world.wildfire(Rules.DELTA);
    }
  }

  @Override
  public long digest() {
    return world.select(Position.class, Velocity.class).stream().mapToLong(this::digest).sum();
  }

  private long digest(Entity entity) {
    Position p = world.get(entity, Position.class);
    Velocity v = world.get(entity, Velocity.class);
    Health health = world.find(entity, Health.class);
    Burning burning = world.find(entity, Burning.class);
    // Frost stands in for fire, so that sparse tasks can be compared with ordinary ones.
    Frozen frozen = world.find(entity, Frozen.class);
    int frost = frozen == null ? 0 : (int) frozen.depth();
    Cooldown cooldown = world.find(entity, Cooldown.class);
    return Digest.of(
        p.x(),
        p.y(),
        v.dx(),
        v.dy(),
        health == null ? 0 : health.points(),
        burning == null ? frost : burning.damage(),
        cooldown == null ? 0 : cooldown.ticks(),
        cooldown == null ? 0 : cooldown.rounds());
  }

  @Override
  public void forgetHandles() {
    ids = new long[0];
  }

  @Override
  public void close() {
    world.close();
  }

  private Entity entity(int slot) {
    return new Entity(ids[slot]);
  }

  private static Object component(int slot, int trait) {
    return switch (trait) {
      case Traits.HEALTH -> new Health(Rules.health(slot));
      case Traits.BURNING -> new Burning(Rules.BURN_DAMAGE);
      case Traits.MASS -> new Mass(Rules.WEIGHT);
      case Traits.COOLDOWN -> new Cooldown(Rules.ticks(slot), Rules.rounds(slot));
      default -> filler(trait);
    };
  }

  private static Fillers.Filler filler(int trait) {
    return Fillers.ALL.get(trait - Traits.FIRST_FILLER);
  }
}
