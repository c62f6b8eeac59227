package dev.colonnade.benchmarks.suite;

import dev.colonnade.harness.report.Report;
import dev.colonnade.harness.report.Section;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Puts sections from any number of runs together. */
public final class Reports {
  private Reports() {}

  /** A report with no results. */
  public static Report empty() {
    return new Report("Colonnade benchmarks", List.of());
  }

  /** Adds later results, keeping the workloads' order and deriving misses per second. */
  public static Report merge(Report report, List<Section> later) {
    List<Section> sections = report.merge(new Report(report.title(), later)).sections();
    List<String> order = Workload.all().stream().map(Workload::id).toList();
    return new Report(
        report.title(),
        sections.stream()
            .map(section -> withRates(section, sections))
            .sorted(
                Comparator.comparingInt((Section section) -> order.indexOf(section.id()))
                    .thenComparing(section -> section.run().jdk()))
            .toList());
  }

  private static Section withRates(Section section, List<Section> all) {
    return Stream.of(Sweep.Axis.values())
        .filter(axis -> new Sweep(axis, Suite.MISSES).id().equals(section.id()))
        .map(axis -> new Sweep(axis, Suite.SWEEPS).id())
        .flatMap(id -> all.stream().filter(s -> s.id().equals(id) && s.sharesPlatformWith(section)))
        .findFirst()
        .map(speed -> Sweep.withRates(section, speed))
        .orElse(section);
  }
}
