package dev.colonnade.benchmarks.operation;

import dev.colonnade.benchmarks.game.HandWrittenArrays;
import dev.colonnade.benchmarks.game.Population;

/** The tasks on bare arrays. */
final class ArrayOperations {
  private ArrayOperations() {}

  static Operation setUp(Case c) {
    HandWrittenArrays arrays = new HandWrittenArrays(Worlds.population(c));
    return switch (c.task()) {
      case MOVE, UNVECTORISED_MOVE, FRAGMENTED_MOVE ->
          Steps.of(arrays::move, arrays::digest, () -> {});
      case FRAME -> Steps.of(arrays::frame, arrays::digest, () -> {});
      case SNAPSHOT -> copy(arrays, c.entities());
      default -> throw new IllegalArgumentException("No such operation: " + c);
    };
  }

  /** The least that a snapshot must do: copy four columns and a table of one long per entity. */
  private static Operation copy(HandWrittenArrays arrays, int entities) {
    HandWrittenArrays copy = new HandWrittenArrays(Population.plain(entities));
    long[] table = new long[entities];
    long[] tableCopy = new long[entities];
    arrays.move();
    Runnable work =
        () -> {
          arrays.copyMotionTo(copy);
          System.arraycopy(table, 0, tableCopy, 0, entities);
        };
    return Steps.of(work, copy::digest, () -> {});
  }
}
