package dev.colonnade.harness.report;

import java.util.List;
import java.util.Optional;

/**
 * Numbers in one unit, shown as a table and usually as a chart.
 *
 * @param title what was measured, with the unit
 * @param axis what the categories are
 * @param style how it is drawn
 * @param points the numbers; categories and series appear in the order of their first point
 */
public record Figure(String title, String axis, Style style, List<Point> points) {
  /** Copies the points. */
  public Figure {
    points = List.copyOf(points);
  }

  /** How a figure is drawn. */
  public enum Style {
    /** Unrelated categories, side by side. */
    BARS,
    /** Categories that are the steps of a sweep. */
    LINES,
    /** A table alone. */
    TABLE
  }

  /**
   * One number of a figure.
   *
   * @param category its row in the table
   * @param series its column in the table
   * @param estimate the number
   */
  public record Point(String category, String series, Estimate estimate) {}

  /** The number in a row and column, if it was measured. */
  public Optional<Estimate> at(String category, String series) {
    return points.stream()
        .filter(point -> point.category().equals(category) && point.series().equals(series))
        .map(Point::estimate)
        .findFirst();
  }
}
