package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.operation.Case;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.openjdk.jmh.runner.RunnerException;

/** A source of cache misses. */
interface MissCounter {
  /** The word that labels its figures. */
  String label();

  /** How it counts, for the report. */
  String method();

  Map<Case, Misses> count(List<Case> cases, Progress progress) throws IOException, RunnerException;

  /** The processor's counters if perf can read them, or else Valgrind if it is installed. */
  static Optional<MissCounter> best(Settings settings) {
    if (HardwareCounters.exist()) {
      return Optional.of(new HardwareCounters(new Jmh(settings)));
    }
    return CacheSimulator.exists() ? Optional.of(new CacheSimulator(settings)) : Optional.empty();
  }
}
