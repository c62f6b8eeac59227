package dev.colonnade.harness.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A table of plain text, which each format escapes in its own way. */
record Table(String caption, List<Cell> header, List<List<Cell>> rows) {
  /** Text, then optionally a verdict in the colour of its tone, then a remark. */
  record Cell(String text, boolean numeric, String verdict, String tone, String remark) {
    static Cell text(String text) {
      return new Cell(text, false, "", "", "");
    }

    static Cell number(String text) {
      return new Cell(text, true, "", "", "");
    }

    static Cell of(Finding finding) {
      Verdict verdict = Verdict.of(finding);
      String remark = join(finding.detail(), Verdict.isUncertain(finding) ? "within error" : "");
      return new Cell(Numbers.format(finding), false, verdict.label, verdict.tone, remark);
    }

    String plain() {
      return join(text, verdict) + (remark.isEmpty() ? "" : " (" + remark + ")");
    }

    private static String join(String first, String second) {
      return first.isEmpty() || second.isEmpty() ? first + second : first + ", " + second;
    }
  }

  static Table of(String caption, Figure figure) {
    List<String> series = figure.points().stream().map(Figure.Point::series).distinct().toList();
    List<Cell> header = new ArrayList<>(List.of(Cell.text(figure.axis())));
    series.forEach(name -> header.add(Cell.number(name)));
    List<List<Cell>> rows = new ArrayList<>();
    for (String category :
        figure.points().stream().map(Figure.Point::category).distinct().toList()) {
      List<Cell> row = new ArrayList<>(List.of(Cell.text(category)));
      for (String name : series) {
        row.add(Cell.number(figure.at(category, name).map(e -> Numbers.format(e, "")).orElse("")));
      }
      rows.add(row);
    }
    return new Table(caption, header, rows);
  }

  /** This table without the columns in which no row has anything. */
  Table withoutEmptyColumns() {
    List<Integer> used =
        IntStream.range(0, header.size())
            .filter(column -> rows.stream().anyMatch(row -> !row.get(column).text().isEmpty()))
            .boxed()
            .toList();
    Function<List<Cell>, List<Cell>> narrow = row -> used.stream().map(row::get).toList();
    return new Table(caption, narrow.apply(header), rows.stream().map(narrow).toList());
  }
}
