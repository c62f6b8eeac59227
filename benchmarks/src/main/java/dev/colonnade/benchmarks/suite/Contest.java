package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.operation.Age;
import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.harness.report.Estimate;
import dev.colonnade.harness.report.Figure;
import dev.colonnade.harness.report.Figure.Point;
import dev.colonnade.harness.report.Figure.Style;
import dev.colonnade.harness.report.Finding;
import dev.colonnade.harness.report.Run;
import dev.colonnade.harness.report.Section;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A workload that is judged by claims, each on fresh worlds and on aged ones. */
record Contest(
    String id, Suite suite, String title, String description, Function<Age, List<Claim>> claims)
    implements Workload {
  @Override
  public List<List<Case>> comparisons() {
    List<List<Case>> groups = new ArrayList<>();
    for (Claim claim : allClaims().toList()) {
      // Claims that share a case are measured together, since each case is measured once.
      List<Case> cases = claim.cases().toList();
      List<List<Case>> linked =
          groups.stream().filter(g -> !Collections.disjoint(g, cases)).toList();
      groups.removeAll(linked);
      groups.add(
          Stream.concat(linked.stream().flatMap(List::stream), cases.stream()).distinct().toList());
    }
    return groups;
  }

  private Stream<Claim> allClaims() {
    return Stream.of(Age.values()).flatMap(age -> claims.apply(age).stream());
  }

  Section report(Map<Case, Sample> samples, Run run, List<String> notes) {
    List<Point> costs = new ArrayList<>();
    List<Point> garbage = new ArrayList<>();
    for (Case c : cases()) {
      Sample sample = samples.get(c);
      if (sample != null) {
        costs.add(new Point(label(c), c.age().title(), sample.cost()));
        if (sample.garbage() != null) {
          garbage.add(
              new Point(label(c), c.age().title(), Estimate.exactly(sample.garbage().value())));
        }
      }
    }
    String unit =
        cases().get(0).task().weighsPackets()
            ? "Bytes per tick and connection"
            : suite == Suite.MEMORY ? "Bytes of heap per entity" : "Nanoseconds per entity";
    List<Figure> figures =
        Stream.of(
                new Figure(unit, "Implementation", Style.BARS, costs),
                new Figure("Bytes of garbage per entity", "Implementation", Style.TABLE, garbage))
            .filter(figure -> !figure.points().isEmpty())
            .toList();
    List<Finding> findings = allClaims().flatMap(claim -> claim.judge(samples).stream()).toList();
    return new Section(id, title, description, run, findings, figures, notes);
  }

  private String label(Case c) {
    boolean severalTasks = cases().stream().map(Case::task).distinct().count() > 1;
    boolean severalSizes = cases().stream().map(Case::entities).distinct().count() > 1;
    return c.on().title()
        + (severalTasks && !c.task().label().isEmpty() ? ", " + c.task().label() : "")
        + (severalSizes ? String.format(Locale.ROOT, ", %,d", c.entities()) : "");
  }
}
