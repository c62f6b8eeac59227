package dev.colonnade.harness.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Numbers as a reader wants them: three digits, and no more of the error than of the value. */
final class Numbers {
  private static final MathContext THREE_DIGITS = new MathContext(3);
  private static final int MOST_DECIMALS = 4;

  private Numbers() {}

  static String format(Estimate estimate, String unit) {
    int decimals = decimals(estimate.value());
    String value = fixed(estimate.value(), decimals) + unit;
    return estimate.error() == 0 ? value : value + " ± " + fixed(estimate.error(), decimals);
  }

  static String format(Finding finding) {
    return format(finding.estimate(), unit(finding.target().scale()));
  }

  static String bound(Target.Scale scale, @Nullable Double bound) {
    if (bound == null) {
      return "";
    }
    return (scale == Target.Scale.SPEEDUP ? "≥ " : "≤ ")
        + BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString()
        + unit(scale);
  }

  private static String unit(Target.Scale scale) {
    return scale == Target.Scale.BYTES ? " B" : "×";
  }

  private static int decimals(double value) {
    if (value == 0) {
      return 0;
    }
    BigDecimal rounded = BigDecimal.valueOf(value).round(THREE_DIGITS);
    int wholeDigits = rounded.precision() - rounded.scale();
    return Math.min(MOST_DECIMALS, Math.max(0, THREE_DIGITS.getPrecision() - wholeDigits));
  }

  private static String fixed(double value, int decimals) {
    return String.format(Locale.ROOT, "%,." + decimals + "f", value);
  }
}
