package dev.colonnade.internal.data;

import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Pairs each kind of column with the class of its boxed cells. */
public final class Boxes {
  private static final Map<Class<?>, ColumnKind> KINDS = new HashMap<>();

  static {
    for (ColumnKind kind : ColumnKind.values()) {
      if (kind.type.isPrimitive()) {
        KINDS.put(kind.type, kind);
        KINDS.put(kind.box, kind);
      }
    }
  }

  private Boxes() {}

  /** The kind of a primitive or its box, or else {@code REFERENCE}. */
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
