package dev.colonnade.internal.component;

import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds fields by name and fits scripts' values to them. */
public final class Fields {
  private Fields() {}

  /** The column of a field. */
  public static int indexOf(DataType<?> type, String field) {
    List<Column> columns = type.columns();
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i).path().equals(field) && !field.isEmpty()) {
        return i;
      }
    }
    throw new IllegalArgumentException(
        type.name()
            + " has no field '"
            + field
            + "'. "
            + Names.suggestion(Arguments.present(field, "field"), of(type).keySet()));
  }

  /** The type of each field by path. */
  static Map<String, Class<?>> of(DataType<?> type) {
    Map<String, Class<?>> fields = new LinkedHashMap<>();
    for (Column column : type.columns()) {
      if (!column.path().isEmpty()) {
        fields.put(column.path(), column.type());
      }
    }
    return Collections.unmodifiableMap(fields);
  }

  /** Stores a value in row 0 of a field's array, or refuses one that does not fit. */
  public static void put(DataType<?> type, Object[] arrays, String field, @Nullable Object value) {
    int index = indexOf(type, field);
    Column column = type.columns().get(index);
    Columns.set(column, arrays[index], 0, fit(type, column, value));
  }

  static @Nullable Object fit(DataType<?> type, Column column, @Nullable Object value) {
    if (value == null && column.kind() == ColumnKind.REFERENCE) {
      return null;
    }
    Object fitted =
        switch (column.kind()) {
          case BOOLEAN -> value instanceof Boolean ? value : null;
          case CHAR -> value instanceof Character ? value : null;
          case ENTITY, REFERENCE -> column.type().isInstance(value) ? value : null;
          default -> value instanceof Number number ? fitNumber(column.kind(), number) : null;
        };
    if (fitted == null) {
      String given = value == null ? "null" : "the " + Names.of(value.getClass()) + " " + value;
      throw new IllegalArgumentException(
          String.format(
              "The field %s.%s cannot hold %s. Pass a value of type %s.",
              type.name(), column.path(), given, Names.of(column.type())));
    }
    return fitted;
  }

  // Floating-point fields round, as literals do; integer fields take only whole numbers in range.
  private static @Nullable Object fitNumber(ColumnKind kind, Number number) {
    if (kind == ColumnKind.DOUBLE) {
      return number.doubleValue();
    }
    if (kind == ColumnKind.FLOAT) {
      boolean overflows =
          Float.isInfinite(number.floatValue()) && !Double.isInfinite(number.doubleValue());
      return overflows ? null : number.floatValue();
    }
    long whole = number.longValue();
    boolean exact =
        number instanceof Long
            || ((double) whole == number.doubleValue() && whole != Long.MAX_VALUE);
    if (!exact) {
      return null;
    }
    return switch (kind) {
      case BYTE -> whole == (byte) whole ? (Object) (byte) whole : null;
      case SHORT -> whole == (short) whole ? (Object) (short) whole : null;
      case INT -> whole == (int) whole ? (Object) (int) whole : null;
      default -> whole;
    };
  }
}
