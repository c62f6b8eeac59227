package dev.colonnade.harness;

import dev.colonnade.harness.report.Estimate;
import dev.colonnade.harness.report.Figure;
import dev.colonnade.harness.report.Figure.Point;
import dev.colonnade.harness.report.Figure.Style;
import dev.colonnade.harness.report.Finding;
import dev.colonnade.harness.report.Report;
import dev.colonnade.harness.report.Run;
import dev.colonnade.harness.report.Section;
import dev.colonnade.harness.report.Target;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Turns a comparison's outcomes into a report. */
final class ComparisonReport {
  private ComparisonReport() {}

  static Report of(String title, Run run, List<Pair> pairs) {
    Pair largest = Collections.max(pairs, Comparator.comparingInt(Pair::entities));
    return new Report(
        title + ": chunks against aggregation",
        List.of(steps(title, run, pairs), systems(run, largest)));
  }

  private static Section steps(String title, Run run, List<Pair> pairs) {
    Estimate thousand = Estimate.exactly(1000);
    return new Section(
        "steps",
        title,
        "The same systems run the same steps on each layout. Chunks keep each field of a component"
            + " in an array; aggregation keeps game objects that hold their components.",
        run,
        pairs.stream().map(ComparisonReport::speedup).toList(),
        List.of(
            figure(
                "Million entities updated per second",
                pairs.size() < 3 ? Style.BARS : Style.LINES,
                pairs,
                outcome -> thousand.dividedBy(outcome.nanosPerEntity())),
            figure("Milliseconds per step", Style.TABLE, pairs, o -> o.nanosPerStep().times(1e-6)),
            figure(
                "Bytes of garbage per entity and step",
                Style.TABLE,
                pairs,
                outcome -> Estimate.exactly(outcome.garbagePerEntity())),
            figure(
                "Estimated bytes of storage per entity",
                Style.TABLE,
                pairs,
                outcome -> Estimate.exactly(outcome.storagePerEntity()))),
        pairs.stream().map(Pair::checksums).toList());
  }

  private static Finding speedup(Pair pair) {
    return new Finding(
        "Speed of chunks against aggregation",
        pair.size() + " entities",
        pair.agrees() ? "" : "checksums differ",
        pair.speedup(),
        Target.none(Target.Scale.SPEEDUP));
  }

  private static Figure figure(
      String title, Style style, List<Pair> pairs, Function<Outcome, Estimate> measure) {
    List<Point> points = new ArrayList<>();
    for (Pair pair : pairs) {
      for (Layout layout : Layout.values()) {
        points.add(new Point(pair.size(), layout.title, measure.apply(pair.of(layout))));
      }
    }
    return new Figure(title, "Entities", style, points);
  }

  private static Section systems(Run run, Pair pair) {
    List<Point> points = new ArrayList<>();
    for (Layout layout : Layout.values()) {
      pair.of(layout).systemNanosPerStep().entrySet().stream()
          .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
          .map(e -> new Point(e.getKey(), layout.title, Estimate.exactly(e.getValue() / 1000)))
          .forEach(points::add);
    }
    return new Section(
        "systems",
        "Time per system",
        "At "
            + pair.size()
            + " entities, with each system's commands, over further steps after the timed ones."
            + " The costliest on chunks comes first.",
        run,
        List.of(),
        points.isEmpty()
            ? List.of()
            : List.of(new Figure("Microseconds per step", "System", Style.BARS, points)),
        List.of());
  }
}
