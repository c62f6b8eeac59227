package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.harness.report.Estimate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** Counts misses with the processor's own counters, through JMH's perf profiler. */
record HardwareCounters(Jmh jmh) implements MissCounter {
  private static final List<String> EVENTS = List.of("L1-dcache-load-misses", "cache-misses");

  static boolean exist() {
    return Tools.output("perf", "stat", "-e", String.join(",", EVENTS), "true")
        .filter(output -> !output.contains("<not "))
        .isPresent();
  }

  @Override
  public String label() {
    return "Counted";
  }

  @Override
  public String method() {
    return "Hardware counters " + String.join(" and ", EVENTS) + "; " + jmh.settings().describe();
  }

  @Override
  public Map<Case, Misses> count(List<Case> cases, Progress progress) throws RunnerException {
    Map<Case, Misses> misses = new HashMap<>();
    for (Case c : cases) {
      List<Estimate> counts = jmh.count(c, EVENTS);
      misses.put(c, new Misses(counts.get(0), counts.get(1)));
      progress.done(c, "counted");
    }
    return misses;
  }
}
