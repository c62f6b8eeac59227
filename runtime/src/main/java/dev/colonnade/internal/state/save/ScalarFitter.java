package dev.colonnade.internal.state.save;

import dev.colonnade.Entity;
import dev.colonnade.internal.data.Boxes;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.state.save.model.SavedData;
import dev.colonnade.internal.state.save.model.ScalarText;
import dev.colonnade.internal.util.Decimals;
import dev.colonnade.spi.ColumnKind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fits a saved number, string or entity to today's type of its field. */
final class ScalarFitter {
  // Enough to tell any two floats apart.
  private static final int FLOAT_DIGITS = 9;

  private static final Pattern WHOLE = Pattern.compile("-?\\d{1,19}");

  /**
   * A value for the field.
   *
   * @param exact false if it is only the nearest that the field can hold
   */
  record Fit(Object value, boolean exact) {}

  private ScalarFitter() {}

  /**
   * Returns null if the field can hold nothing like the cell.
   *
   * @param untyped whether a string may stand for a value that JSON has no other way to write
   */
  static @Nullable Fit fit(TypeSchema schema, Object cell, boolean untyped) {
    if (schema.kind == TypeSchema.Kind.PRIMITIVE) {
      return fitPrimitive(schema.primitive(), cell, untyped);
    }
    boolean isScalar = cell instanceof Entity || Codecs.isPlain(cell.getClass());
    if (isScalar && schema.type.isInstance(cell)) {
      return new Fit(cell, true);
    }
    try {
      return switch (schema.kind) {
        case UUID -> cell instanceof String text ? new Fit(UUID.fromString(text), true) : null;
        case ENTITY ->
            cell instanceof String text && untyped
                ? new Fit(ScalarText.parseEntity(text), true)
                : null;
        default -> null;
      };
    } catch (IllegalArgumentException notOfThatForm) {
      return null;
    }
  }

  private static @Nullable Fit fitPrimitive(ColumnKind kind, Object cell, boolean untyped) {
    if (Boxes.kindOf(cell.getClass()) == kind) {
      return new Fit(cell, true);
    } else if (cell instanceof Character character) {
      return fitNumber(kind, (int) character);
    } else if (cell instanceof Number number) {
      return fitNumber(kind, number);
    } else if (cell instanceof SavedData.Numeral numeral) {
      return fitNumeral(kind, numeral.text());
    } else if (!(untyped && cell instanceof String text)) {
      return null;
    } else if (kind == ColumnKind.CHAR) {
      return text.length() == 1 ? new Fit(text.charAt(0), true) : null;
    } else {
      return ScalarText.namesNonFinite(text) ? fitNumeral(kind, text) : null;
    }
  }

  private static @Nullable Fit fitNumeral(ColumnKind kind, String text) {
    try {
      if (WHOLE.matcher(text).matches() && new BigInteger(text).bitLength() < Long.SIZE) {
        return fitNumber(kind, Long.valueOf(text));
      } else if (kind != ColumnKind.FLOAT) {
        return fitNumber(kind, ScalarText.parseDouble(text));
      }
      float value = ScalarText.parseFloat(text);
      if (ScalarText.namesNonFinite(text)) {
        return new Fit(value, true);
      }
      // A float is written with just enough digits, so it is rarely the very number that they
      // spell.
      double spelt = Decimals.parseDouble(text);
      boolean inRange = Float.isFinite(value) && (value != 0 || spelt == 0);
      return new Fit(
          value, inRange && (value == spelt || new BigDecimal(text).precision() <= FLOAT_DIGITS));
    } catch (NumberFormatException e) {
      return null;
    }
  }

  private static @Nullable Fit fitNumber(ColumnKind kind, Number number) {
    Number nearest = NumberConversion.nearest(number, kind);
    return nearest == null ? null : new Fit(nearest, NumberConversion.same(number, nearest));
  }
}
