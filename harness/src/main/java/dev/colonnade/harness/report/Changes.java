package dev.colonnade.harness.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Sets the findings of two reports side by side. */
final class Changes {
  private Changes() {}

  static Table between(Report earlier, Report later) {
    List<List<Table.Cell>> rows = new ArrayList<>();
    for (Section section : later.sections()) {
      for (Finding now : section.findings()) {
        counterpart(earlier, section, now)
            .ifPresent(
                before ->
                    rows.add(
                        Page.texts(
                            section.title(),
                            now.claim(),
                            now.variant(),
                            Numbers.format(before),
                            Numbers.format(now),
                            change(before, now))));
      }
    }
    return new Table(
        rows.isEmpty() ? "The earlier report has none of these findings." : "Since the earlier run",
        Page.texts("Workload", "Finding", "", "Earlier", "Now", "Change"),
        rows);
  }

  /** The same finding, from the same machine and JDK if the report has it. */
  private static Optional<Finding> counterpart(Report earlier, Section section, Finding finding) {
    return earlier.sections().stream()
        .filter(candidate -> candidate.id().equals(section.id()))
        .sorted(Comparator.comparing(candidate -> !candidate.sharesPlatformWith(section)))
        .flatMap(candidate -> candidate.findings().stream())
        .filter(f -> f.claim().equals(finding.claim()) && f.variant().equals(finding.variant()))
        .findFirst();
  }

  private static String change(Finding before, Finding now) {
    Estimate from = before.estimate();
    Estimate to = now.estimate();
    if (Math.abs(to.value() - from.value()) <= Math.hypot(from.error(), to.error())) {
      return "within error";
    }
    return now.target().scale().reaches(to.value(), from.value()) ? "better" : "WORSE";
  }
}
