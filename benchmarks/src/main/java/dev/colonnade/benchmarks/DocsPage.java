package dev.colonnade.benchmarks;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.colonnade.benchmarks.ResultsFile.Entry;
import dev.colonnade.benchmarks.suite.Headlines;
import dev.colonnade.harness.report.Report;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A Markdown page with marked places for the headlines, and the full results beside it. */
record DocsPage(Path file) {
  static final String RESULTS = "benchmark-results.md";
  static final String GAME_SUITE = "<!-- the game suite: written by benchmarks.jar -->";
  static final String SHOOTER = "<!-- the shooter: written by benchmarks.jar -->";
  static final String END = "<!-- end of figures -->";

  /** Checks that the page has its places, so that a mistake shows before a long run. */
  static DocsPage at(Path file) {
    DocsPage page = new DocsPage(file);
    page.filled(List.of());
    return page;
  }

  /** Reads both files afresh, since they may have been edited while the benchmarks ran. */
  void write(Report report) throws IOException {
    Path resultsFile = file.resolveSibling(RESULTS);
    String earlier = Files.exists(resultsFile) ? read(resultsFile) : "";
    ResultsFile results = ResultsFile.parse(earlier).with(report.sections());
    Files.writeString(resultsFile, results.toMarkdown(String.valueOf(file.getFileName())));
    Files.writeString(file, filled(results.entries()));
  }

  private String filled(List<Entry> entries) {
    return fill(fill(read(file), GAME_SUITE, gameTables(entries)), SHOOTER, shooterRanges(entries));
  }

  private String fill(String text, String marker, String figures) {
    int start = text.indexOf(marker);
    int end = text.indexOf(END, start);
    if (start < 0 || end < 0) {
      throw new IllegalArgumentException(
          file + " has no place for figures. Add the lines " + marker + " and " + END + ".");
    }
    String body = figures.isEmpty() ? "No run has been recorded." : figures;
    return text.substring(0, start) + marker + "\n\n" + body + "\n\n" + text.substring(end);
  }

  private static String gameTables(List<Entry> entries) {
    Map<String, List<Entry>> byPlatform =
        entries.stream()
            .filter(entry -> Headlines.isGameRow(entry.id()))
            .collect(groupingBy(e -> e.jdk() + " on " + e.machine(), TreeMap::new, toList()));
    return byPlatform.entrySet().stream()
        .map(
            platform ->
                ("### " + platform.getKey() + "\n\n" + Headlines.gameTableHead() + "\n")
                    + platform.getValue().stream().map(Entry::headline).collect(joining("\n")))
        .collect(joining("\n\n"));
  }

  private static String shooterRanges(List<Entry> entries) {
    return entries.stream()
        .filter(entry -> !Headlines.isGameRow(entry.id()) && !entry.headline().isEmpty())
        .map(entry -> "- " + entry.jdk() + " on " + entry.machine() + ": " + entry.headline() + ".")
        .collect(joining("\n"));
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + file + ": " + e, e);
    }
  }
}
