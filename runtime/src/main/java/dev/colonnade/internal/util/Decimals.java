package dev.colonnade.internal.util;

/**
 * Turns the numbers of files into decimal text and back, without loss. TeaVM's own conversions lose
 * bits, so the module {@code teavm} replaces this class, and must have the same methods.
 */
public final class Decimals {
  private Decimals() {}

  public static String text(float value) {
    return Float.toString(value);
  }

  public static String text(double value) {
    return Double.toString(value);
  }

  public static float parseFloat(String text) {
    return Float.parseFloat(text);
  }

  public static double parseDouble(String text) {
    return Double.parseDouble(text);
  }
}
