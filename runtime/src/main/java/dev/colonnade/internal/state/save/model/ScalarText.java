package dev.colonnade.internal.state.save.model;

import dev.colonnade.Entity;
import dev.colonnade.internal.util.Decimals;

/**
 * The strings that stand for entities, and for numbers that JSON has no way to write. Parsing
 * throws {@link NumberFormatException}.
 */
public final class ScalarText {
  private static final String NAN_BITS = "NaN:";
  private static final String NONE = "none";

  private ScalarText() {}

  public static String of(Entity entity) {
    return entity.id() == 0 ? NONE : (entity.id() & 0xFFFF_FFFFL) + "v" + (entity.id() >>> 32);
  }

  public static String ofNonFinite(float value) {
    int bits = Float.floatToRawIntBits(value);
    return bits == Float.floatToIntBits(value)
        ? Float.toString(value)
        : NAN_BITS + Integer.toHexString(bits);
  }

  public static String ofNonFinite(double value) {
    long bits = Double.doubleToRawLongBits(value);
    return bits == Double.doubleToLongBits(value)
        ? Double.toString(value)
        : NAN_BITS + Long.toHexString(bits);
  }

  public static boolean namesNonFinite(String text) {
    return text.endsWith("Infinity") || text.startsWith("NaN");
  }

  public static Entity parseEntity(String text) {
    if (text.equals(NONE)) {
      return Entity.NONE;
    }
    int mark = text.indexOf('v');
    long slot = unsignedInt(text.substring(0, Math.max(mark, 0)), 10);
    return new Entity(unsignedInt(text.substring(mark + 1), 10) << 32 | slot);
  }

  public static float parseFloat(String text) {
    return text.startsWith(NAN_BITS)
        ? Float.intBitsToFloat((int) unsignedInt(text.substring(NAN_BITS.length()), 16))
        : Decimals.parseFloat(text);
  }

  public static double parseDouble(String text) {
    if (!text.startsWith(NAN_BITS)) {
      return Decimals.parseDouble(text);
    }
    // The bits may be those of a float whose field has been widened since.
    String bits = text.substring(NAN_BITS.length());
    int split = bits.length() - Float.SIZE / 4;
    return split <= 0
        ? parseFloat(text)
        : Double.longBitsToDouble(
            unsignedInt(bits.substring(0, split), 16) << 32
                | unsignedInt(bits.substring(split), 16));
  }

  // TeaVM has no Integer.parseUnsignedInt.
  private static long unsignedInt(String digits, int radix) {
    long value = Long.parseLong(digits, radix);
    if (value >>> 32 != 0) {
      throw new NumberFormatException(digits);
    }
    return value;
  }
}
