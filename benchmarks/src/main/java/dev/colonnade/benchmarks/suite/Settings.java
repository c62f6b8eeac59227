package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.operation.Age;
import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.Implementation;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/**
 * How a run measures.
 *
 * @param implementations those to measure; a finding that needs another is left out
 * @param ages those to measure
 * @param sizes the numbers of entities to measure; empty for all
 * @param forks the JVMs per case, if not those of the pace
 * @param jvm the measuring JVM
 * @param jvmArguments flags for it
 * @param profilers JMH profilers, whose output is printed
 * @param jobs how many cache simulations run at once
 */
public record Settings(
    Pace pace,
    Set<Implementation> implementations,
    Set<Age> ages,
    Set<Integer> sizes,
    OptionalInt forks,
    Jvm jvm,
    List<String> jvmArguments,
    List<String> profilers,
    int jobs) {
  boolean selects(Case c) {
    return implementations.contains(c.on())
        && ages.contains(c.age())
        && (sizes.isEmpty() || sizes.contains(c.entities()));
  }

  /** The most JVMs that a case gets. The heap is the same in each. */
  int forks(Case c) {
    return c.task().isWeighed() ? 1 : forks.orElse(pace.forks(c));
  }

  /** The case as it is run, which in a smoke test is smaller than its name says. */
  Case sized(Case c) {
    return pace == Pace.SMOKE ? c.tiny() : c;
  }

  String describe() {
    return pace.describe(forks)
        + (jvmArguments.isEmpty() ? "; default flags" : "; " + String.join(" ", jvmArguments))
        + (profilers.isEmpty() ? "" : "; profiled with " + String.join(", ", profilers));
  }
}
