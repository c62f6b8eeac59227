package dev.colonnade.internal.state.save;

import dev.colonnade.spi.ColumnKind;
import org.jspecify.annotations.Nullable;

/** Converts saved numbers to a field's new type. */
final class NumberConversion {
  private NumberConversion() {}

  /** The value of a kind that is nearest to a number, or null if the kind is not numeric. */
  static @Nullable Number nearest(Number number, ColumnKind kind) {
    return switch (kind) {
      case BYTE -> (Number) (byte) clamp(number, Byte.MIN_VALUE, Byte.MAX_VALUE);
      case SHORT -> (Number) (short) clamp(number, Short.MIN_VALUE, Short.MAX_VALUE);
      case INT -> (Number) (int) clamp(number, Integer.MIN_VALUE, Integer.MAX_VALUE);
      case LONG -> (Number) clamp(number, Long.MIN_VALUE, Long.MAX_VALUE);
      case FLOAT -> (Number) number.floatValue();
      case DOUBLE -> (Number) number.doubleValue();
      case BOOLEAN, CHAR, ENTITY, REFERENCE -> null;
    };
  }

  /** Whether two boxes of any types hold exactly the same number. */
  static boolean same(Number first, Number second) {
    if (isReal(first) && isReal(second)) {
      return Double.compare(first.doubleValue(), second.doubleValue()) == 0;
    }
    // Each view alone rounds. Both agree wrongly only on 2^63 and the largest long.
    boolean saturated = isReal(first) != isReal(second) && first.longValue() == Long.MAX_VALUE;
    return first.longValue() == second.longValue()
        && first.doubleValue() == second.doubleValue()
        && !saturated;
  }

  private static long clamp(Number number, long min, long max) {
    return Math.max(
        min, Math.min(max, isReal(number) ? Math.round(number.doubleValue()) : number.longValue()));
  }

  private static boolean isReal(Number number) {
    return number instanceof Float || number instanceof Double;
  }
}
