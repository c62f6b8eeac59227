package dev.colonnade.harness.report;

import dev.colonnade.harness.report.Table.Cell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report laid out for reading, the same in every format. */
record Page(String title, List<Summary> summaries, List<Topic> topics, Table runs) {
  static final String LEGEND =
      "Each ratio compares measurements from one run. ± and error bars give the 95% confidence"
          + " interval of that run's samples; \"within error\" marks a verdict that it leaves"
          + " open.";

  /** One workload, on every platform. */
  record Topic(String title, String description, List<Panel> panels, List<String> notes) {}

  /** One figure. */
  record Panel(Table table, @Nullable Chart chart) {}

  static Page of(Report report) {
    List<Section> sections = report.sections();
    Map<String, List<Section>> platforms = groupBy(sections, section -> section.run().platform());
    boolean oneMachine = sections.stream().map(s -> s.run().machine()).distinct().count() == 1;
    Function<Run, String> suffix =
        run -> platforms.size() == 1 ? "" : " (" + (oneMachine ? run.jdk() : run.platform()) + ")";
    return new Page(
        report.title(),
        platforms.entrySet().stream()
            .map(platform -> Summary.of(platform.getKey(), platform.getValue()))
            .filter(summary -> !summary.table().rows().isEmpty())
            .toList(),
        groupBy(sections, Section::id).values().stream().map(s -> topic(s, suffix)).toList(),
        runs(sections));
  }

  private static Topic topic(List<Section> sections, Function<Run, String> suffix) {
    List<Panel> panels = new ArrayList<>();
    for (Section section : sections) {
      for (Figure figure : section.figures()) {
        String caption = figure.title() + suffix.apply(section.run());
        panels.add(new Panel(Table.of(caption, figure), Chart.of(figure)));
      }
    }
    List<String> notes = new ArrayList<>();
    for (Section section : sections) {
      for (String note : section.notes()) {
        boolean shared = sections.stream().allMatch(other -> other.notes().contains(note));
        notes.add(shared ? note : note + suffix.apply(section.run()));
      }
    }
    Section first = sections.get(0);
    return new Topic(
        first.title(), first.description(), panels, notes.stream().distinct().toList());
  }

  private static Table runs(List<Section> sections) {
    List<List<Cell>> rows = new ArrayList<>();
    groupBy(sections, Section::run)
        .forEach(
            (run, measured) -> {
              String ids = measured.stream().map(Section::id).collect(Collectors.joining(", "));
              rows.add(
                  texts(run.date(), run.machine(), run.jdk(), run.command(), run.settings(), ids));
            });
    return new Table("", texts("Date", "Machine", "JDK", "Command", "Settings", "Results"), rows);
  }

  static List<Cell> texts(String... texts) {
    return Stream.of(texts).map(Cell::text).toList();
  }

  /** Groups in order of first appearance. */
  static <T, K> Map<K, List<T>> groupBy(List<T> items, Function<T, K> key) {
    return items.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }
}
