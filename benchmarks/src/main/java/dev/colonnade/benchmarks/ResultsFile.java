package dev.colonnade.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.colonnade.benchmarks.suite.Headlines;
import dev.colonnade.benchmarks.suite.Workload;
import dev.colonnade.harness.report.Finding;
import dev.colonnade.harness.report.Section;
import dev.colonnade.harness.report.Target;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The manual's full results, with an entry for each workload and JDK. A comment opens each entry
 * and holds its headline, so a run can replace some entries and needs no other record of the rest.
 */
record ResultsFile(List<Entry> entries) {
  private static final Pattern ENTRY =
      Pattern.compile(
          "^<!-- result: (.*?) :: (.*?) :: (.*?) :: (.*?) -->\n((?s).*?)(?=^<!-- result: |\\z)",
          Pattern.MULTILINE);

  private static final String HEAD =
      """
      # Benchmark results

      `benchmarks.jar` writes this file; [Benchmarks](%s) has the method and the command. Each ratio
      compares measurements from one run. ± gives the 95%% confidence interval of that run's samples,
      and "within error" marks a ratio whose interval includes 1.

      """;

  /**
   * One workload's results on one JDK.
   *
   * @param jdk like "JDK 17", so that a run on a later update replaces it
   */
  record Entry(String id, String jdk, String machine, String headline, String text) {
    static Entry of(Section section) {
      String jdk = section.run().jdk().replaceFirst("(\\d+).*", "$1");
      String text =
          "## " + section.title() + ", " + jdk + "\n\n" + withoutTargets(section).toMarkdown();
      return new Entry(
          section.id(), jdk, section.run().machine(), Headlines.of(section), text.strip());
    }

    String toMarkdown() {
      return "<!-- result: "
          + String.join(" :: ", id, jdk, machine, headline)
          + " -->\n"
          + text
          + "\n";
    }
  }

  static ResultsFile parse(String text) {
    return new ResultsFile(
        ENTRY
            .matcher(text.replace("\r\n", "\n"))
            .results()
            .map(m -> new Entry(m.group(1), m.group(2), m.group(3), m.group(4), m.group(5).strip()))
            .toList());
  }

  /** Replaces the entries that these sections repeat, and drops those of removed workloads. */
  ResultsFile with(List<Section> sections) {
    Map<List<String>, Entry> latest = new LinkedHashMap<>();
    Stream.concat(entries.stream(), sections.stream().map(Entry::of))
        .forEach(entry -> latest.put(List.of(entry.id(), entry.jdk()), entry));
    List<String> order = Workload.all().stream().map(Workload::id).toList();
    return new ResultsFile(
        latest.values().stream()
            .filter(entry -> order.contains(entry.id()))
            .sorted(
                Comparator.comparingInt((Entry entry) -> order.indexOf(entry.id()))
                    .thenComparing(Entry::jdk))
            .toList());
  }

  /** The file's text, which links to the page of this name. */
  String toMarkdown(String page) {
    return HEAD.formatted(page) + entries.stream().map(Entry::toMarkdown).collect(joining("\n"));
  }

  /** Targets are for those who work on Colonnade, so only the benchmark's own report has them. */
  private static Section withoutTargets(Section s) {
    List<Finding> findings =
        s.findings().stream()
            .map(
                f ->
                    new Finding(
                        f.claim(),
                        f.variant(),
                        f.detail(),
                        f.estimate(),
                        Target.none(f.target().scale())))
            .toList();
    return new Section(
        s.id(), s.title(), s.description(), s.run(), findings, s.figures(), s.notes());
  }
}
