package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.gamesuite.Script;
import dev.colonnade.benchmarks.operation.Age;
import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.Implementation;
import dev.colonnade.benchmarks.operation.Task;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** How long each case is measured. */
public enum Pace {
  /** Long iterations, and nothing left out. */
  FULL(2, 3, 5, 400, 5, 400),
  /** For figures to publish. */
  STANDARD(2, 3, 4, 150, 6, 50),
  /** For a first look. */
  QUICK(1, 1, 4, 125, 6, 50),
  /**
   * Tiny worlds, once, in this JVM: it shows that everything runs, and its figures mean nothing.
   */
  SMOKE(1, 1, 0, 1, 1, 1);

  private static final Set<Task> AGED_ONLY_WHEN_FULL =
      Set.of(
          Task.UNVECTORISED_MOVE,
          Task.PARALLEL_FRAME,
          Task.PARALLEL_FRAME_ON_TWO,
          Task.FOLLOW,
          Task.CHUNK_MOVE,
          Task.SORT,
          Task.CHECKSUM,
          Task.SAVE,
          Task.LOAD);

  private final int forks;
  private final int gameForks;
  final int warmups;
  final int warmupMillis;
  final int samples;
  final int sampleMillis;

  Pace(int forks, int gameForks, int warmups, int warmupMillis, int samples, int sampleMillis) {
    this.forks = forks;
    this.gameForks = gameForks;
    this.warmups = warmups;
    this.warmupMillis = warmupMillis;
    this.samples = samples;
    this.sampleMillis = sampleMillis;
  }

  /** The JVMs that a case gets. */
  int forks(Case c) {
    return c.task().script().isPresent() ? gameForks : forks;
  }

  /**
   * How many times as long a case's iterations are. Some have more code to compile. Others make
   * garbage, and pay for page faults until they have been once through the young generation.
   */
  int stretch(Case c) {
    if (this == SMOKE) {
      return 1;
    }
    if (c.task().script().isPresent()) {
      return c.task().script().get() == Script.FRAME ? 3 : 2;
    }
    return switch (c.task()) {
      case SHOOTER, INSPECTED_SHOOTER, RESPAWN, SPAWN, ADD_REMOVE -> 3;
      case SAVE, LOAD, PARALLEL_FRAME, PARALLEL_FRAME_ON_TWO -> 2;
      default -> 1;
    };
  }

  /** How many iterations a case gets: half, where one tick of the baseline takes seconds. */
  static int iterations(int usual, Case c) {
    return c.task() == Task.SHOOTER && c.entities() >= 1_000_000 ? (usual + 1) / 2 : usual;
  }

  /** Why a case is not measured at this pace, if it is not. */
  Optional<String> omission(Case c) {
    if (this == FULL || this == SMOKE) {
      return Optional.empty();
    }
    boolean aged = c.age() == Age.AGED;
    if (c.on() == Implementation.ASHLEY
        && (aged || c.task() == Task.RESPAWN || c.task() == Task.WILDFIRE)) {
      return Optional.of(
          "Only a full run measures Ashley where many entities are despawned, ageing included:"
              + " each removal searches a list, so one pass takes seconds.");
    }
    if (aged && c.on() == Implementation.DOMINION && c.task() == Task.FRAGMENTED_MOVE) {
      return Optional.of("Only a full run measures Dominion's aged world, which is slow to build.");
    }
    if (aged && AGED_ONLY_WHEN_FULL.contains(c.task())) {
      return Optional.of("Only a full run measures this on an aged world.");
    }
    return Optional.empty();
  }

  /** The settings, for the report. */
  String describe(OptionalInt chosenForks) {
    if (this == SMOKE) {
      return "Smoke test: tiny worlds, one short iteration, no fork. The figures mean nothing";
    }
    return String.format(
        Locale.ROOT,
        "JMH, %s pace; JVMs per case: %d in the game suite and %d elsewhere%s; %d × %d ms of warm-up"
            + " and %d × %d ms measured, and up to three times that for heavy workloads",
        name().toLowerCase(Locale.ROOT),
        chosenForks.orElse(gameForks),
        chosenForks.orElse(forks),
        this == STANDARD ? ", but one for a peer that is far behind the fastest" : "",
        warmups,
        warmupMillis,
        samples,
        sampleMillis);
  }
}
