package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.operation.Age;
import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.Implementation;
import dev.colonnade.benchmarks.operation.Task;
import java.util.Locale;
import java.util.Optional;

/** How long each case is measured. */
public enum Pace {
  /** For figures to publish. */
  FULL(2, 5, 400, 5, 400),
  /** For a first look. */
  QUICK(1, 5, 110, 6, 60),
  /**
   * Tiny worlds, once, in this JVM: it shows that everything runs, and its figures mean nothing.
   */
  SMOKE(0, 0, 1, 1, 1);

  final int forks;
  final int warmups;
  final int warmupMillis;
  final int samples;
  final int sampleMillis;

  Pace(int forks, int warmups, int warmupMillis, int samples, int sampleMillis) {
    this.forks = forks;
    this.warmups = warmups;
    this.warmupMillis = warmupMillis;
    this.samples = samples;
    this.sampleMillis = sampleMillis;
  }

  /** How many times as long a case's iterations are, since it has more code to compile. */
  int stretch(Case c) {
    if (this == SMOKE) {
      return 1;
    }
    return switch (c.task()) {
      case SHOOTER -> 3;
      case SAVE, LOAD, PARALLEL_FRAME, PARALLEL_FRAME_ON_TWO -> 2;
      default -> 1;
    };
  }

  /** Why a case is not measured at this pace, if it is not. */
  Optional<String> omission(Case c) {
    boolean removes = c.age() == Age.AGED || c.task() == Task.RESPAWN || c.task() == Task.WILDFIRE;
    if (c.on() != Implementation.ASHLEY || !removes || this != QUICK) {
      return Optional.empty();
    }
    return Optional.of(
        "Quick mode leaves Ashley out wherever entities are despawned, ageing included: each"
            + " removal searches a list, so one pass takes seconds.");
  }

  /** The settings, for the report. */
  String describe() {
    if (this == SMOKE) {
      return "Smoke test: tiny worlds, one short iteration, no fork. The figures mean nothing";
    }
    return String.format(
        Locale.ROOT,
        "JMH, %s mode; JVMs per case: %d; %d × %d ms of warm-up and %d × %d ms measured, twice"
            + " that for saving and the small world, three times for the shooter",
        name().toLowerCase(Locale.ROOT),
        forks,
        warmups,
        warmupMillis,
        samples,
        sampleMillis);
  }
}
