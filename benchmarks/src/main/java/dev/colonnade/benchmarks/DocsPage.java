package dev.colonnade.benchmarks;

import dev.colonnade.harness.report.Report;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A Markdown page with a marked place for the figures. */
record DocsPage(Path file, String before, String after) {
  static final String START = "<!-- figures: written by benchmarks.jar -->";
  static final String END = "<!-- end of figures -->";

  static DocsPage read(Path file) {
    String text;
    try {
      text = Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + file + ": " + e, e);
    }
    int start = text.indexOf(START);
    int end = text.indexOf(END, start);
    if (start < 0 || end < 0) {
      throw new IllegalArgumentException(
          file + " has no place for figures. Add the lines " + START + " and " + END + ".");
    }
    return new DocsPage(file, text.substring(0, start), text.substring(end));
  }

  void write(Report report) throws IOException {
    Files.writeString(file, before + START + "\n\n" + report.toMarkdown(3) + "\n" + after);
  }
}
