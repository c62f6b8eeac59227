package dev.colonnade.harness.report;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Results, ready to be written. Every name in them is shown as text, whatever it contains.
 *
 * @param title the page's heading
 * @param sections the results, in the order shown
 */
public record Report(String title, List<Section> sections) {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

  /** Copies the sections. */
  public Report {
    sections = List.copyOf(sections);
  }

  /**
   * Reads the {@code report.json} that {@link #writeTo} wrote.
   *
   * @throws IllegalArgumentException if the file holds something else
   */
  public static Report read(Path file) {
    try {
      Report report = JSON.readValue(Files.readAllBytes(file), Report.class);
      if (report == null) {
        throw new IllegalArgumentException(notAReport(file));
      }
      return report;
    } catch (JacksonException e) {
      throw new IllegalArgumentException(notAReport(file), e);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the report " + file + ": " + e, e);
    }
  }

  private static String notAReport(Path file) {
    return file + " is not a report. Give the report.json of an earlier run.";
  }

  /** Adds later results. Each replaces the section with its id, machine and JDK. */
  public Report merge(Report later) {
    Map<List<String>, Section> merged = new LinkedHashMap<>();
    Stream.concat(sections.stream(), later.sections.stream())
        .forEach(section -> merged.put(List.of(section.id(), section.run().platform()), section));
    return new Report(title, List.copyOf(merged.values()));
  }

  /**
   * Writes {@code index.html}, which needs no other file and no network, {@code report.md} and
   * {@code report.json}. The directory is made if need be.
   *
   * @return the page
   */
  public Path writeTo(Path directory) {
    try {
      Files.createDirectories(directory);
      Files.write(
          directory.resolve("report.json"),
          JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(this));
      Files.writeString(
          directory.resolve("report.md"), "# " + Markdown.escape(title) + "\n\n" + toMarkdown(2));
      return Files.writeString(directory.resolve("index.html"), Html.render(Page.of(this)));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write the report to " + directory + ": " + e, e);
    }
  }

  /** The report without its title, under headings of this level, to be part of a larger page. */
  public String toMarkdown(int headingLevel) {
    return Markdown.render(Page.of(this), headingLevel);
  }

  /** The findings and measurements as aligned text, for a terminal. */
  public String toText() {
    return PlainText.render(Page.of(this));
  }

  /**
   * Each finding beside the same one of an earlier report, as aligned text. Times are not compared,
   * since only ratios carry over from one run to another.
   */
  public String changesSince(Report earlier) {
    return PlainText.render(Changes.between(earlier, this));
  }
}
