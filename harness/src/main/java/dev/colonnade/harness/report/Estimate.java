package dev.colonnade.harness.report;

/**
 * A measured number.
 *
 * @param value the mean
 * @param error half the width of its 95% confidence interval; 0 for a count or a single sample
 */
public record Estimate(double value, double error) {
  /** Refuses numbers that are negative or not finite. */
  public Estimate {
    if (!Double.isFinite(value) || !Double.isFinite(error) || value < 0 || error < 0) {
      throw new IllegalArgumentException(
          "An estimate must be finite and not negative, but is " + value + " ± " + error + ".");
    }
  }

  /** A number without an error. */
  public static Estimate exactly(double value) {
    return new Estimate(value, 0);
  }

  /** This estimate in another unit. */
  public Estimate times(double factor) {
    return new Estimate(value * factor, error * factor);
  }

  /** The ratio of two independent estimates, whose relative errors add in quadrature. */
  public Estimate dividedBy(Estimate divisor) {
    double ratio = value / divisor.value;
    return new Estimate(ratio, Math.hypot(error, ratio * divisor.error) / divisor.value);
  }
}
