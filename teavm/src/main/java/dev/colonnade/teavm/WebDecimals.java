package dev.colonnade.teavm;

import java.math.BigDecimal;
import org.teavm.jso.JSBody;

/** The runtime's {@code Decimals} on JavaScript's conversions, which round correctly. */
public final class WebDecimals {
  // Enough to tell any two floats apart.
  private static final int FLOAT_DIGITS = 9;

  // Infinity is rounded to as if it were this number, which would follow the largest float.
  private static final double OVERFLOW = 0x1p128;

  private WebDecimals() {}

  public static String text(float value) {
    double exact = nearestFloat(value);
    for (int digits = 1; digits < FLOAT_DIGITS; digits++) {
      String text = text(rounded(exact, digits));
      if (Float.floatToIntBits(parseFloat(text)) == Float.floatToIntBits(value)) {
        return text;
      }
    }
    return text(rounded(exact, FLOAT_DIGITS));
  }

  public static String text(double value) {
    String text = value == 0 && 1 / value < 0 ? "-0" : shortest(value);
    return text.contains(".") || text.contains("e") || !Double.isFinite(value) ? text : text + ".0";
  }

  public static float parseFloat(String text) {
    double wide = parseDouble(text);
    double nearest = nearestFloat(wide);
    // Rounding twice goes wrong only where the first rounding lands halfway between two floats.
    double opposite = wide + (wide - Math.max(-OVERFLOW, Math.min(OVERFLOW, nearest)));
    if (wide == nearest || !Double.isFinite(opposite) || opposite != nearestFloat(opposite)) {
      return (float) nearest;
    }
    int side = new BigDecimal(text).compareTo(new BigDecimal(wide));
    return (float) (side != 0 && (side > 0) == (opposite > wide) ? opposite : nearest);
  }

  public static double parseDouble(String text) {
    double value = number(text);
    if (Double.isNaN(value) && !text.equals("NaN")) {
      throw new NumberFormatException(text);
    }
    return value;
  }

  @JSBody(params = "text", script = "return Number(text);")
  private static native double number(String text);

  @JSBody(params = "value", script = "return String(value);")
  private static native String shortest(double value);

  @JSBody(
      params = {"value", "digits"},
      script = "return value === 0 ? value : Number(value.toPrecision(digits));")
  private static native double rounded(double value, int digits);

  // A cast would do nothing in JavaScript, which holds a float as a double.
  @JSBody(params = "value", script = "return Math.fround(value);")
  private static native double nearestFloat(double value);
}
