package dev.colonnade.benchmarks.suite;

import static java.util.stream.Collectors.joining;

import dev.colonnade.harness.report.Figure.Point;
import dev.colonnade.harness.report.Finding;
import dev.colonnade.harness.report.Section;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/** The few results that the manual's page on benchmarks shows, each as a line of Markdown. */
public final class Headlines {
  private static final Workload SHOOTER = new Sweep(Sweep.Axis.ENTITIES, Suite.SWEEPS);

  private Headlines() {}

  /** Whether a workload's headline is a row of the game suite's table. */
  public static boolean isGameRow(String id) {
    return GameWorkloads.ALL.stream().anyMatch(row -> row.id().equals(id));
  }

  /** The first two lines of the game suite's table. */
  public static String gameTableHead() {
    return GameWorkloads.SIZES.stream()
            .map(size -> String.format(Locale.ROOT, "%,d entities", size))
            .collect(joining(" | ", "| Row | ", " |\n"))
        + "| --- |"
        + " ---: |".repeat(GameWorkloads.SIZES.size());
  }

  /** A row of the game suite's table, the shooter's range, or nothing for any other workload. */
  public static String of(Section section) {
    if (isGameRow(section.id())) {
      return GameWorkloads.SIZES.stream()
          .map(size -> gameCell(section, size))
          .collect(joining(" | ", "| " + section.title() + " | ", " |"));
    }
    return section.id().equals(SHOOTER.id()) ? shooterRange(section) : "";
  }

  private static String gameCell(Section section, int size) {
    return section.findings().stream()
        .filter(finding -> finding.claim().equals(GameWorkloads.claimAt(size)))
        .map(Headlines::gameCell)
        .findFirst()
        .orElse("not measured");
  }

  private static String gameCell(Finding finding) {
    BigDecimal ratio = twoDigits(finding.estimate().value());
    // Rounded up, so that a small error does not read as none.
    BigDecimal error =
        BigDecimal.valueOf(finding.estimate().error()).setScale(ratio.scale(), RoundingMode.UP);
    String text = ratio.toPlainString() + "×" + (error.signum() == 0 ? "" : " ± " + error);
    return (finding.estimate().value() < 1 ? "**" + text + ", slower**" : text)
        + (" (" + finding.detail() + ")");
  }

  private static String shooterRange(Section section) {
    List<Point> points =
        section.figures().stream()
            .filter(figure -> figure.title().equals(Sweep.RATIO))
            .flatMap(figure -> figure.points().stream())
            .toList();
    if (points.isEmpty()) {
      return "";
    }
    DoubleSummaryStatistics range =
        points.stream().mapToDouble(point -> point.estimate().value()).summaryStatistics();
    return String.format(
        "from %s× to %s× as fast (%s)",
        twoDigits(range.getMin()),
        twoDigits(range.getMax()),
        points.stream()
            .map(point -> twoDigits(point.estimate().value()) + "× at " + point.category())
            .collect(joining(", ", "", " entities")));
  }

  private static BigDecimal twoDigits(double value) {
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(2));
    return rounded.scale() < 0 ? rounded.setScale(0) : rounded;
  }
}
