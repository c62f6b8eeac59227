package dev.colonnade.harness.report;

import dev.colonnade.harness.report.Table.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Tables for a terminal, in ASCII signs because its encoding is unknown. */
final class PlainText {
  private PlainText() {}

  static String render(Page page) {
    StringJoiner blocks = new StringJoiner("\n");
    for (Page.Topic topic : page.topics()) {
      blocks.add("== " + topic.title());
      topic.panels().forEach(panel -> blocks.add(render(panel.table())));
      topic.notes().forEach(note -> blocks.add(ascii(note) + "\n"));
    }
    for (Summary summary : page.summaries()) {
      blocks.add(("== " + summary.platform() + ". " + summary.tally()).strip());
      blocks.add(render(summary.table()));
    }
    return blocks.toString();
  }

  static String render(Table table) {
    List<List<Cell>> rows = new ArrayList<>(table.rows());
    rows.add(0, table.header());
    int[] widths = new int[table.header().size()];
    Arrays.setAll(
        widths,
        column ->
            rows.stream().mapToInt(r -> ascii(r.get(column).plain()).length()).max().orElse(0));
    StringBuilder out = new StringBuilder();
    if (!table.caption().isEmpty()) {
      out.append(ascii(table.caption())).append('\n');
    }
    for (List<Cell> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        String text = ascii(row.get(column).plain());
        String padding = " ".repeat(widths[column] - text.length());
        line.append("  ").append(row.get(column).numeric() ? padding + text : text + padding);
      }
      out.append(line.toString().stripTrailing()).append('\n');
    }
    return out.toString();
  }

  private static String ascii(String text) {
    return text.replace("×", "x").replace("±", "+-").replace("≥", ">=").replace("≤", "<=");
  }
}
