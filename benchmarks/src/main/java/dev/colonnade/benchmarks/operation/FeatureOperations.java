package dev.colonnade.benchmarks.operation;

import dev.colonnade.Snapshot;
import dev.colonnade.benchmarks.colonnade.Arena;
import dev.colonnade.benchmarks.colonnade.ColonnadeContender;
import dev.colonnade.benchmarks.game.Rules;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;

/** The tasks that only Colonnade has. */
final class FeatureOperations {
  private static final int CHANGES_PER_STEP = 100;

  private final ColonnadeContender game;
  private final Arena world;
  private final int[] shuffledSlots;
  private int nextChange;

  private FeatureOperations(Case c, ColonnadeContender game) {
    this.game = game;
    this.world = game.world();
    this.shuffledSlots = Worlds.population(c).shuffledSlots(-1);
  }

  static Operation setUp(Case c, ColonnadeContender game) {
    FeatureOperations features = new FeatureOperations(c, game);
    Arena world = game.world();
    return switch (c.task()) {
      case BULK_ADD_REMOVE -> GameOperations.addRemove(game, game::igniteAll, game::extinguishAll);
      case MOVE_WITHOUT_SPARSE -> SparseOperations.moveWithout(c, game);
      case SPARSE_ADD_REMOVE -> SparseOperations.addRemove(c, game);
      case SPARSE_RANDOM_READ -> SparseOperations.randomRead(c, game);
      case RANK_CHANGED -> features.rank(world::rankChanged);
      case RANK_ALL -> features.rank(world::rankAll);
      case ORBIT, ORBIT_ON_TWO -> Steps.on(game, () -> world.orbit(Rules.DELTA));
      case PARALLEL_FRAME, PARALLEL_FRAME_ON_TWO ->
          Steps.on(game, () -> world.parallelFrame(Rules.DELTA));
      case CHUNK_MOVE -> Steps.on(game, () -> world.moveChunks(Rules.DELTA));
      case FOLLOW -> features.follow();
      case SORT -> features.sort();
      case SNAPSHOT -> features.snapshot();
      case RESTORE -> features.restore();
      case CHECKSUM -> new Steps(() -> {}, world::checksum, world::checksum, game::close);
      case SAVE -> features.save();
      case LOAD -> features.load();
      case CAPTURE, SERVE_1, SERVE_10, SERVE_100, IDLE_PACKET, PACKET ->
          ReplicationOperations.setUp(c, game);
      default -> throw new IllegalArgumentException("No such operation: " + c);
    };
  }

  private Operation rank(Runnable reader) {
    enrolAll();
    reader.run();
    Runnable step =
        () -> {
          for (int i = 0; i < CHANGES_PER_STEP; i++) {
            game.reward(shuffledSlots[nextChange]);
            nextChange = nextChange + 1 == shuffledSlots.length ? 0 : nextChange + 1;
          }
          reader.run();
        };
    return Steps.on(game, step).digestedBy(world::checksum);
  }

  private Operation follow() {
    for (int slot = 0; slot < shuffledSlots.length; slot++) {
      game.follow(slot, shuffledSlots[slot]);
    }
    return Steps.on(game, () -> world.follow(Rules.DELTA));
  }

  private Operation sort() {
    enrolAll();
    return Steps.on(game, () -> world.moveAndSort(Rules.DELTA)).digestedBy(world::checksum);
  }

  private void enrolAll() {
    for (int slot = 0; slot < shuffledSlots.length; slot++) {
      game.enrol(slot);
    }
  }

  // In each of these four the world moves on once, so only a copy that worked gives the digest.

  private Operation snapshot() {
    Snapshot snapshot = world.snapshot();
    game.step();
    return Steps.on(game, () -> world.snapshot(snapshot))
        .digestedBy(() -> digestAfter(() -> world.restore(snapshot)));
  }

  private Operation restore() {
    game.step();
    Snapshot snapshot = world.snapshot();
    game.step();
    return Steps.on(game, () -> world.restore(snapshot));
  }

  private Operation save() {
    game.step();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    Runnable save =
        () -> {
          file.reset();
          world.save(file);
        };
    return Steps.on(game, save)
        .digestedBy(
            () -> digestAfter(() -> world.load(new ByteArrayInputStream(file.toByteArray()))));
  }

  private Operation load() {
    game.step();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    world.save(file);
    byte[] bytes = file.toByteArray();
    game.step();
    return Steps.on(game, () -> world.load(new ByteArrayInputStream(bytes)));
  }

  private long digestAfter(Runnable goBack) {
    game.step();
    goBack.run();
    return game.digest();
  }
}
