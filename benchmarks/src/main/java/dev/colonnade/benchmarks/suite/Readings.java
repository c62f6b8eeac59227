package dev.colonnade.benchmarks.suite;

import dev.colonnade.harness.report.Estimate;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.util.ListStatistics;

/**
 * What each iteration of a case measured, per entity and step, in any number of JVMs.
 *
 * @param garbage empty where the timed work is not all that allocates
 */
record Readings(List<Double> costs, List<Double> garbage) {
  private static final double CONFIDENCE = 0.95;

  Readings and(Readings more) {
    return new Readings(
        Stream.concat(costs.stream(), more.costs.stream()).toList(),
        Stream.concat(garbage.stream(), more.garbage.stream()).toList());
  }

  Sample sample() {
    return new Sample(estimate(costs), garbage.isEmpty() ? null : estimate(garbage));
  }

  /** The mean, with no error if there are too few values to give one. */
  static Estimate estimate(List<Double> values) {
    ListStatistics statistics = new ListStatistics();
    values.forEach(statistics::addValue);
    double error = statistics.getMeanErrorAt(CONFIDENCE);
    return new Estimate(Math.max(0, statistics.getMean()), Double.isNaN(error) ? 0 : error);
  }
}
