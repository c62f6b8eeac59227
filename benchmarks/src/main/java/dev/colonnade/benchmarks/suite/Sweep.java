package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.operation.Age;
import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.Implementation;
import dev.colonnade.benchmarks.operation.Task;
import dev.colonnade.harness.report.Estimate;
import dev.colonnade.harness.report.Figure;
import dev.colonnade.harness.report.Figure.Point;
import dev.colonnade.harness.report.Figure.Style;
import dev.colonnade.harness.report.Run;
import dev.colonnade.harness.report.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One half of the layout experiment: the shooter on both layouts while one thing varies. Speed and
 * cache misses are separate workloads, since only speed needs a quiet machine.
 */
record Sweep(Axis axis, Suite suite) implements Workload {
  static final String RATIO = "Chunks against aggregation";

  private static final String SPEED = "Million entities updated per second";
  private static final String MISSES = " misses per entity and tick";

  /** What varies. */
  enum Axis {
    ENTITIES("entity count", "Entities", "5% of the entities die each second."),
    DEATHS("death rate", "Deaths per second", "There are 100,000 entities.");

    final String noun;
    final String title;
    final String constant;

    Axis(String noun, String title, String constant) {
      this.noun = noun;
      this.title = title;
      this.constant = constant;
    }
  }

  static List<Sweep> all() {
    return Stream.of(Axis.values())
        .flatMap(axis -> Stream.of(new Sweep(axis, Suite.SWEEPS), new Sweep(axis, Suite.MISSES)))
        .toList();
  }

  @Override
  public String id() {
    return (suite == Suite.MISSES ? "misses-by-" : "speed-by-")
        + axis.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public String title() {
    return (suite == Suite.MISSES ? "Cache misses by " : "Layouts by ") + axis.noun;
  }

  @Override
  public List<List<Case>> comparisons() {
    Case shooter = Case.of(Task.SHOOTER, Age.FRESH);
    Stream<Case> points =
        axis == Axis.ENTITIES
            ? Stream.of(1_000, 10_000, 100_000, 1_000_000).map(shooter::with)
            : Stream.of(0, 5, 20, 50).map(shooter::dying);
    return points.map(c -> List.of(c, c.on(Implementation.AGGREGATION))).toList();
  }

  Section reportSpeed(Map<Case, Sample> samples, Run run, List<String> notes) {
    Figure speed =
        figure(SPEED, samples, sample -> Estimate.exactly(1000).dividedBy(sample.cost()));
    List<Point> ratios = new ArrayList<>();
    for (Case c : cases()) {
      if (c.on() == Implementation.COLONNADE) {
        Claim.speedAgainstBaseline(c)
            .judge(samples)
            .ifPresent(f -> ratios.add(new Point(category(c), "Times as fast", f.estimate())));
      }
    }
    Figure ratio = new Figure(RATIO, axis.title, Style.TABLE, ratios);
    return section(run, List.of(speed, ratio), notes);
  }

  Section reportMisses(Map<Case, Misses> misses, String source, Run run, List<String> notes) {
    return section(
        run,
        List.of(
            figure(source + " L1" + MISSES, misses, Misses::firstLevel),
            figure(source + " last-level" + MISSES, misses, Misses::lastLevel)),
        notes);
  }

  /** Gives a section of misses its misses per second, from a section of speed on the same axis. */
  static Section withRates(Section misses, Section speed) {
    List<Figure> figures = new ArrayList<>(misses.figures());
    figures.removeIf(figure -> !figure.title().endsWith(MISSES));
    for (Figure perEntity : List.copyOf(figures)) {
      List<Point> points = new ArrayList<>();
      for (Point point : perEntity.points()) {
        speed.figures().stream()
            .filter(figure -> figure.title().equals(SPEED))
            .flatMap(figure -> figure.at(point.category(), point.series()).stream())
            .map(rate -> rate.times(point.estimate().value()))
            .forEach(rate -> points.add(new Point(point.category(), point.series(), rate)));
      }
      if (!points.isEmpty()) {
        String title = perEntity.title().replace(MISSES, " misses, million per second");
        figures.add(new Figure(title, perEntity.axis(), Style.LINES, points));
      }
    }
    return new Section(
        misses.id(),
        misses.title(),
        misses.description(),
        misses.run(),
        List.of(),
        figures,
        misses.notes());
  }

  private Section section(Run run, List<Figure> figures, List<String> notes) {
    String description =
        "The shooter's tick on chunks and on aggregation, from the start of a battle, so before the"
            + " heap has aged. "
            + axis.constant
            + (suite == Suite.MISSES
                ? " Misses per second are misses per entity times the natively measured speed."
                : "");
    List<Figure> filled = figures.stream().filter(figure -> !figure.points().isEmpty()).toList();
    return new Section(id(), title(), description, run, List.of(), filled, notes);
  }

  private <T> Figure figure(String title, Map<Case, T> results, Function<T, Estimate> measure) {
    List<Point> points = new ArrayList<>();
    for (Case c : cases()) {
      T result = results.get(c);
      if (result != null) {
        String layout = c.on() == Implementation.COLONNADE ? "Chunks" : "Aggregation";
        points.add(new Point(category(c), layout, measure.apply(result)));
      }
    }
    return new Figure(title, axis.title, Style.LINES, points);
  }

  private String category(Case c) {
    int count = axis == Axis.ENTITIES ? c.entities() : c.entities() / 100 * c.deathPercent();
    return String.format(Locale.ROOT, "%,d", count);
  }
}
