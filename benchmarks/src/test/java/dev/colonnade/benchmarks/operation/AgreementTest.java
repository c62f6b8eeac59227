package dev.colonnade.benchmarks.operation;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.benchmarks.suite.Workload;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A faster implementation counts only if it does the same work. */
final class AgreementTest {
  /** More than a chunk in Dominion, and than Colonnade's of 16,384 rows. */
  private static final int ENTITIES = 17_000;

  /** Enough for an entity to burn down, and for its heir to catch fire. */
  private static final int RUNS = 45;

  private static long digest(Case c, int runs) {
    boolean heavy = c.task() == Task.SHOOTER || c.task() == Task.FRAGMENTED_MOVE;
    try (Operation operation = c.with(heavy ? 500 : ENTITIES).setUp()) {
      for (int run = 0; run < runs; run++) {
        operation.prepare();
        operation.run();
      }
      return operation.digest();
    }
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "MOVE",
        "FRAGMENTED_MOVE",
        "FRAME",
        "WILDFIRE",
        "RESPAWN",
        "ADD_REMOVE",
        "RANDOM_READ",
        "SHOOTER"
      })
  void everyImplementationComputesTheSame(Task task) {
    int runs = task == Task.RESPAWN || task == Task.ADD_REMOVE ? 2 : RUNS;
    Case own = Case.of(task, Age.AGED);
    long expected = digest(own, runs);
    List<Implementation> others =
        Workload.all().stream()
            .flatMap(workload -> workload.cases().stream())
            .filter(c -> c.task() == task && c.on() != Implementation.COLONNADE)
            .map(Case::on)
            .distinct()
            .toList();

    assertThat(others).isNotEmpty();
    for (Implementation other : others) {
      assertWithMessage(other.title()).that(digest(own.on(other), runs)).isEqualTo(expected);
    }
    Case idle = task == Task.ADD_REMOVE ? Case.of(Task.MOVE, Age.AGED) : own;
    assertWithMessage("without the work").that(digest(idle, 0)).isNotEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "ADD_REMOVE, BULK_ADD_REMOVE",
    "ADD_REMOVE, SPARSE_ADD_REMOVE",
    "RANDOM_READ, SPARSE_RANDOM_READ",
    "RANK_ALL, RANK_CHANGED",
    "ORBIT, ORBIT_ON_TWO",
    "PARALLEL_FRAME, PARALLEL_FRAME_ON_TWO",
    "MOVE, CHUNK_MOVE",
    "INDEX, INDEX_BY_MAP",
    "LINKS, LINKS_BY_MAP",
    "FLOCK, FLOCK_ON_GRID",
    "RESPAWN, SPAWN"
  })
  void bothWaysComputeTheSame(Task one, Task other) {
    assertThat(digest(Case.of(other, Age.FRESH), 3)).isEqualTo(digest(Case.of(one, Age.FRESH), 3));
  }

  @ParameterizedTest
  @EnumSource(names = {"SNAPSHOT", "RESTORE", "SAVE", "LOAD"})
  void copiesHoldWhatArraycopyDoes(Task task) {
    Case arrays = Case.of(Task.SNAPSHOT, Age.FRESH).on(Implementation.ARRAYS);

    assertThat(digest(Case.of(task, Age.FRESH), 2)).isEqualTo(digest(arrays, 2));
  }

  @Test
  void excludingASparseComponentMovesTheSameEntitiesOnBothLayouts() {
    Case own = Case.of(Task.MOVE_WITHOUT_SPARSE, Age.FRESH);
    long moved = digest(own, 3);

    assertThat(digest(own.on(Implementation.AGGREGATION), 3)).isEqualTo(moved);
    assertThat(digest(own, 0)).isNotEqualTo(moved);
  }

  @Test
  void bothLayoutsGiveTheSameChecksum() {
    Case own = Case.of(Task.CHECKSUM, Age.FRESH);

    assertThat(digest(own.on(Implementation.AGGREGATION), 1)).isEqualTo(digest(own, 1));
  }

  @Test
  void everyConnectionIsSentTheMoversAndNoMore() {
    Case one = Case.of(Task.SERVE_1, Age.FRESH).with(1000);
    long bytes = ReplicationOperations.bytesPerTick(one);

    assertThat(bytes).isGreaterThan(10L * 2 * Float.BYTES);
    assertThat(bytes).isAtMost(10L * 16);
    assertThat(
            (double)
                ReplicationOperations.bytesPerTick(Case.of(Task.SERVE_10, Age.FRESH).with(1000)))
        .isWithin(10)
        .of(10.0 * bytes);
  }

  @Test
  void despawningLeavesNoEntityThatMoves() {
    assertThat(digest(Case.of(Task.DESPAWN, Age.FRESH), 2)).isEqualTo(0);
  }
}
