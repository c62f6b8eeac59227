package dev.colonnade.benchmarks.operation;

import dev.colonnade.benchmarks.colonnade.ColonnadeContender;
import dev.colonnade.benchmarks.game.Rules;
import java.util.Arrays;

/** The tasks on a sparse component. Each does the work of a task on an ordinary one. */
final class SparseOperations {
  private static final int ENTITIES_PER_HOLDER = 100;

  private final ColonnadeContender game;
  private final int entities;
  private long sumRead;

  private SparseOperations(ColonnadeContender game, int entities) {
    this.game = game;
    this.entities = entities;
  }

  static Operation moveWithout(Case c, ColonnadeContender game) {
    Arrays.stream(Worlds.population(c).shuffledSlots(-1))
        .limit(c.entities() / ENTITIES_PER_HOLDER)
        .forEach(slot -> game.freeze(slot, 1));
    return Steps.on(game, () -> game.world().moveUnfrozen(Rules.DELTA));
  }

  static Operation addRemove(Case c, ColonnadeContender game) {
    SparseOperations sparse = new SparseOperations(game, c.entities());
    return GameOperations.addRemove(game, sparse::freezeAll, sparse::thawAll);
  }

  static Operation randomRead(Case c, ColonnadeContender game) {
    SparseOperations sparse = new SparseOperations(game, c.entities());
    for (int slot = 0; slot < c.entities(); slot++) {
      game.freeze(slot, Rules.x(slot));
    }
    return new Steps(() -> {}, sparse::readAll, () -> sparse.sumRead, game::close);
  }

  private void freezeAll() {
    for (int slot = 0; slot < entities; slot++) {
      game.freeze(slot, Rules.BURN_DAMAGE);
    }
  }

  private void thawAll() {
    for (int slot = 0; slot < entities; slot++) {
      game.thaw(slot);
    }
  }

  private long readAll() {
    long sum = 0;
    for (int slot = 0; slot < entities; slot++) {
      sum += Float.floatToRawIntBits(game.readFrost(slot));
    }
    sumRead += sum;
    return sum;
  }
}
