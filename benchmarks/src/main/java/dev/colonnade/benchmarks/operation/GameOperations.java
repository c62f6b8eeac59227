package dev.colonnade.benchmarks.operation;

import dev.colonnade.benchmarks.colonnade.ColonnadeContender;
import dev.colonnade.benchmarks.game.Contender;

/** The tasks that every library has. */
final class GameOperations {
  private final Contender world;
  private final int entities;
  private long sumRead;

  private GameOperations(Contender world, int entities) {
    this.world = world;
    this.entities = entities;
  }

  static Operation setUp(Case c) {
    Contender world = Worlds.filled(c);
    GameOperations game = new GameOperations(world, c.entities());
    return switch (c.task()) {
      case MOVE, UNVECTORISED_MOVE, FRAGMENTED_MOVE, FRAME, WILDFIRE, HEAP ->
          Steps.on(world, world::step);
      case RESPAWN -> game.respawn();
      case SPAWN -> Steps.on(world, game::spawnAll).after(game::despawnAll);
      case DESPAWN -> game.despawn();
      case ADD_REMOVE -> addRemove(world, game::igniteAll, game::extinguishAll);
      case RANDOM_READ -> new Steps(() -> {}, game::readAll, () -> game.sumRead, world::close);
      default -> FeatureOperations.setUp(c, (ColonnadeContender) world);
    };
  }

  /** Adding and removing leaves no trace, so the digest also looks between the two. */
  static Operation addRemove(Contender world, Runnable add, Runnable remove) {
    Runnable both =
        () -> {
          add.run();
          remove.run();
        };
    return Steps.on(world, both)
        .digestedBy(
            () -> {
              add.run();
              long burning = world.digest();
              remove.run();
              return 31 * burning + world.digest();
            });
  }

  private Operation respawn() {
    // Moved entities differ from their replacements, so the digest shows that they were replaced.
    world.step();
    return Steps.on(
        world,
        () -> {
          despawnAll();
          spawnAll();
        });
  }

  private Operation despawn() {
    despawnAll();
    return Steps.on(world, this::despawnAll).after(this::spawnAll);
  }

  private void spawnAll() {
    for (int slot = 0; slot < entities; slot++) {
      world.spawn(slot);
    }
    world.flush();
  }

  private void despawnAll() {
    for (int slot = 0; slot < entities; slot++) {
      world.despawn(slot);
    }
    world.flush();
  }

  private void igniteAll() {
    for (int slot = 0; slot < entities; slot++) {
      world.ignite(slot);
    }
    world.flush();
  }

  private void extinguishAll() {
    for (int slot = 0; slot < entities; slot++) {
      world.extinguish(slot);
    }
    world.flush();
  }

  private long readAll() {
    long sum = 0;
    for (int slot = 0; slot < entities; slot++) {
      sum += Float.floatToRawIntBits(world.readX(slot));
    }
    sumRead += sum;
    return sum;
  }
}
