package dev.colonnade.harness.report;

import dev.colonnade.harness.report.Table.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the findings from one machine and JDK: a count of those that pass, a table and a chart. */
record Summary(String platform, String tally, Table table, @Nullable Chart chart) {
  static Summary of(String platform, List<Section> sections) {
    List<Finding> findings = sections.stream().flatMap(s -> s.findings().stream()).toList();
    return new Summary(
        platform, tally(findings), table(sections, findings), Chart.ofSpeedups(sections));
  }

  private static String tally(List<Finding> findings) {
    long judged = findings.stream().filter(f -> f.target().mustReach() != null).count();
    long missed = findings.stream().filter(f -> Verdict.of(f) == Verdict.MISSED).count();
    return judged == 0
        ? ""
        : String.format(
            Locale.ROOT, "Targets met: %d of %d. Missed: %d.", judged - missed, judged, missed);
  }

  private static Table table(List<Section> sections, List<Finding> findings) {
    List<String> variants = findings.stream().map(Finding::variant).distinct().toList();
    List<Cell> header =
        Stream.concat(Stream.of("Workload", "Finding", "Must reach", "Aim"), variants.stream())
            .map(Cell::text)
            .toList();
    List<List<Cell>> rows = new ArrayList<>();
    for (Section section : sections) {
      Page.groupBy(section.findings(), Finding::claim)
          .values()
          .forEach(claim -> rows.add(row(section, claim, variants)));
    }
    return new Table("", header, rows).withoutEmptyColumns();
  }

  private static List<Cell> row(Section section, List<Finding> claim, List<String> variants) {
    Target target = claim.get(0).target();
    List<Cell> row = new ArrayList<>();
    row.add(Cell.text(section.title()));
    row.add(Cell.text(claim.get(0).claim()));
    row.add(Cell.number(Numbers.bound(target.scale(), target.mustReach())));
    row.add(Cell.number(Numbers.bound(target.scale(), target.aim())));
    for (String variant : variants) {
      row.add(
          claim.stream()
              .filter(finding -> finding.variant().equals(variant))
              .map(Cell::of)
              .findFirst()
              .orElse(Cell.text("")));
    }
    return row;
  }
}
