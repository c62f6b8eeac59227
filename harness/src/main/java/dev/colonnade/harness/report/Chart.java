package dev.colonnade.harness.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code report.js} draws: a kind, the title of the value axis, and marks. */
record Chart(String kind, String title, String axis, List<Mark> marks) {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** One value with its error bar, and the target that it must reach, if any. */
  record Mark(
      String category, String series, double value, double error, @Nullable Double target) {}

  static @Nullable Chart of(Figure figure) {
    if (figure.style() == Figure.Style.TABLE) {
      return null;
    }
    List<Mark> marks =
        figure.points().stream()
            .map(point -> mark(point.category(), point.series(), point.estimate(), null))
            .toList();
    return new Chart(figure.style().name(), figure.title(), figure.axis(), marks);
  }

  /** Every speed-up on one scale; null where there are too few workloads to need an overview. */
  static @Nullable Chart ofSpeedups(List<Section> sections) {
    List<Mark> marks = new ArrayList<>();
    for (Section section : sections) {
      for (Finding finding : section.findings()) {
        if (finding.target().scale() == Target.Scale.SPEEDUP) {
          String category = section.title() + ": " + finding.claim();
          marks.add(
              mark(category, finding.variant(), finding.estimate(), finding.target().mustReach()));
        }
      }
    }
    return marks.stream().map(Mark::category).distinct().count() < 2
        ? null
        : new Chart("RATIOS", "Times as fast; left of 1 is slower", "", marks);
  }

  private static Mark mark(
      String category, String series, Estimate estimate, @Nullable Double target) {
    return new Mark(category, series, estimate.value(), estimate.error(), target);
  }

  String json() {
    return JSON.valueToTree(this).toString();
  }
}
