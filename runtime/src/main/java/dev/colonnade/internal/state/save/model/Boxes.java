package dev.colonnade.internal.state.save.model;

import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Pairs each kind of column with the class of its boxed cells. */
public final class Boxes {
  private static final Map<Class<?>, ColumnKind> KINDS =
      Arrays.stream(ColumnKind.values())
          .filter(kind -> kind.type.isPrimitive())
          .collect(Collectors.toMap(kind -> kind.box, kind -> kind));

  private Boxes() {}

  /** The kind that a class is the box of, or else {@code REFERENCE}. */
  public static ColumnKind kindOf(Class<?> type) {
    return KINDS.getOrDefault(type, ColumnKind.REFERENCE);
  }

  /** The kind of a column's values, whether they are boxed or not. */
  public static ColumnKind kindOf(Column column) {
    return column.kind() == ColumnKind.REFERENCE ? kindOf(column.type()) : column.kind();
  }

  /** Like {@code "float"}. */
  public static String nameOf(ColumnKind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }
}
