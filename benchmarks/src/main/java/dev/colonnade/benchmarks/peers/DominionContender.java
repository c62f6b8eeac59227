package dev.colonnade.benchmarks.peers;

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
import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Dominion, with prepared compositions, and {@code findCompositionsWith} wherever a system needs no
 * entity. Systems are called directly, which spares them its scheduler's hand-over between threads.
 */
public final class DominionContender implements Contender {
  static {
    System.setProperty("dominion.show-banner", "false");
  }

  private final Dominion world = Dominion.create();
  private final Composition.Of2<Position, Velocity> mover =
      world.composition().of(Position.class, Velocity.class);
  private final Composition.ByAdding1AndRemoving<Burning> lighting =
      world.composition().byAdding1AndRemoving(Burning.class);
  private final Composition.ByRemoving dousing = world.composition().byRemoving(Burning.class);
  private final Program program;
  private Entity[] entities;

  /** Builds a world. */
  public DominionContender(Program program, int slots) {
    this.program = program;
    this.entities = new Entity[slots];
  }

  @Override
  public void spawn(int slot) {
    entities[slot] =
        world.createPreparedEntity(
            mover.withValue(
                new Position().set(Rules.x(slot), Rules.y(slot)),
                new Velocity().set(Rules.dx(slot), Rules.dy(slot))));
  }

  @Override
  public void spawnWithOnly(int slot, int trait) {
    entities[slot] = world.createEntity(Parts.make(slot, trait));
  }

  @Override
  public void despawn(int slot) {
    world.deleteEntity(entities[slot]);
  }

  @Override
  public void add(int slot, int trait) {
    entities[slot].add(Parts.make(slot, trait));
  }

  @Override
  public void remove(int slot, int trait) {
    entities[slot].removeType(Parts.TYPES.get(trait));
  }

  @Override
  public int readFiller(int slot, int trait) {
    return ((Filler) entities[slot].get(Parts.TYPES.get(trait))).value;
  }

  @Override
  public void ignite(int slot) {
    world.modifyEntity(lighting.withValue(entities[slot], new Burning().light()));
  }

  @Override
  public void extinguish(int slot) {
    world.modifyEntity(dousing.withValue(entities[slot]));
  }

  @Override
  public float readX(int slot) {
    return entities[slot].get(Position.class).x;
  }

  @Override
  public void step() {
    switch (program) {
      case MOVE -> move();
      case FRAME -> {
        fall();
        move();
        bounce();
        burn();
        heal();
        revive();
        reload();
      }
      case WILDFIRE ->
          throw new IllegalArgumentException("Dominion's loops lose entities in this program.");
    }
  }

  private void fall() {
    for (var row : world.findCompositionsWith(Velocity.class, Mass.class)) {
      row.comp1().fall(row.comp2(), Rules.DELTA);
    }
  }

  private void move() {
    for (var row : world.findCompositionsWith(Position.class, Velocity.class)) {
      row.comp1().move(row.comp2(), Rules.DELTA);
    }
  }

  private void bounce() {
    for (var row : world.findCompositionsWith(Velocity.class, Position.class)) {
      row.comp1().bounce(row.comp2());
    }
  }

  private void burn() {
    for (var row : world.findCompositionsWith(Health.class, Burning.class)) {
      row.comp1().points -= row.comp2().damage;
    }
  }

  private void heal() {
    for (var row : world.findCompositionsWith(Health.class).without(Burning.class)) {
      row.heal();
    }
  }

  private void revive() {
    for (var row : world.findCompositionsWith(Health.class, Position.class)) {
      row.comp1().revive(row.comp2());
    }
  }

  private void reload() {
    for (var row : world.findCompositionsWith(Cooldown.class)) {
      row.ends();
    }
  }

  @Override
  public long digest() {
    long sum = 0;
    for (var row : world.findEntitiesWith(Position.class, Velocity.class)) {
      Entity e = row.entity();
      sum +=
          Parts.digest(
              row.comp1(),
              row.comp2(),
              find(e, Health.class),
              find(e, Burning.class),
              find(e, Cooldown.class));
    }
    return sum;
  }

  private static <T> @Nullable T find(Entity entity, Class<T> type) {
    return entity.has(type) ? entity.get(type) : null;
  }

  @Override
  public void forgetHandles() {
    entities = new Entity[0];
  }

  @Override
  public void close() {
    world.close();
  }
}
