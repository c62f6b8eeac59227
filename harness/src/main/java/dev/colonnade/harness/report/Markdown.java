package dev.colonnade.harness.report;

import dev.colonnade.harness.report.Table.Cell;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The page's text and tables as GitHub's Markdown. */
final class Markdown {
  private final StringJoiner blocks = new StringJoiner("\n\n", "", "\n");
  private final String heading;

  private Markdown(int headingLevel) {
    heading = "#".repeat(headingLevel) + " ";
  }

  static String render(Page page, int headingLevel) {
    Markdown out = new Markdown(headingLevel);
    out.paragraph(Page.LEGEND);
    for (Summary summary : page.summaries()) {
      out.heading(summary.platform());
      out.paragraph(summary.tally());
      out.table(summary.table());
    }
    for (Page.Topic topic : page.topics()) {
      out.heading(topic.title());
      out.paragraph(topic.description());
      topic.panels().forEach(panel -> out.table(panel.table()));
      topic.notes().forEach(out::paragraph);
    }
    out.heading("Runs");
    out.table(page.runs());
    return out.blocks.toString();
  }

  static String render(Section section) {
    Markdown out = new Markdown(1);
    out.paragraph(section.description());
    if (!section.findings().isEmpty()) {
      out.table(Summary.of("", List.of(section)).table());
    }
    section.figures().forEach(figure -> out.table(Table.of(figure.title(), figure)));
    section.notes().forEach(out::paragraph);
    Run run = section.run();
    out.paragraph(
        String.format(
            "Measured on %s with %s, by: %s. %s.",
            run.date(), run.platform(), run.command(), run.settings()));
    return out.blocks.toString();
  }

  static String escape(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>|&#~$]", "\\\\$0").replaceAll("\\R", " ");
  }

  private void heading(String text) {
    blocks.add(heading + escape(text));
  }

  private void paragraph(String text) {
    if (!text.isEmpty()) {
      blocks.add(escape(text));
    }
  }

  private void table(Table table) {
    paragraph(table.caption().isEmpty() ? "" : table.caption() + ":");
    StringJoiner lines = new StringJoiner("\n");
    lines.add(line(table.header(), Markdown::cell));
    lines.add(line(table.header(), cell -> cell.numeric() ? "---:" : "---"));
    table.rows().forEach(row -> lines.add(line(row, Markdown::cell)));
    blocks.add(lines.toString());
  }

  private static String line(List<Cell> cells, Function<Cell, String> format) {
    return cells.stream().map(format).collect(Collectors.joining(" | ", "| ", " |"));
  }

  private static String cell(Cell cell) {
    String text = escape(cell.plain());
    return cell.tone().equals(Verdict.MISSED.tone) ? "**" + text + "**" : text;
  }
}
