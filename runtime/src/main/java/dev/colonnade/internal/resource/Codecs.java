package dev.colonnade.internal.resource;

import dev.colonnade.Codec;
import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The codecs that a world was built with. */
public final class Codecs {
  private final Map<Class<?>, Codec<?>> byType;

  // The types whose codec has been seen to leave bytes unread.
  private final Set<Class<?>> warnedOf = new HashSet<>();

  public Codecs(Map<Class<?>, Codec<?>> byType) {
    this.byType = Map.copyOf(byType);
  }

  /**
   * Whether a type's values are immutable and can be saved without a codec: strings, boxes and
   * enums.
   */
  public static boolean isPlain(Class<?> type) {
    return type == String.class
        || type.isEnum()
        || type == Integer.class
        || type == Long.class
        || type == Float.class
        || type == Double.class
        || type == Boolean.class
        || type == Character.class
        || type == Short.class
        || type == Byte.class;
  }

  /** The types that have a codec. */
  public Set<Class<?>> types() {
    return byType.keySet();
  }

  /** Whether there is a codec for exactly this declared type. */
  public boolean has(Class<?> type) {
    return byType.containsKey(type);
  }

  /**
   * The columns in which a component is saved. A codec for a by-reference record wins over its
   * fields.
   */
  public DataType<?> formOf(DataType<?> type) {
    return type.fields() == type || has(type.type()) ? type : type.fields();
  }

  /** Whether every value of a type can be saved, going by the declared types of its columns. */
  public boolean covers(DataType<?> type) {
    return type.columns().stream()
        .allMatch(
            column ->
                column.kind() != ColumnKind.REFERENCE
                    || isPlain(column.type())
                    || has(column.type()));
  }

  /** The codec for a column's declared type. A plain type never uses one. */
  public @Nullable FieldCodec find(DataType<?> owner, Column column) {
    return isPlain(column.type()) ? null : find(column.type(), owner.name(), column.path());
  }

  /** The codec for a whole resource or system instance. */
  public @Nullable FieldCodec find(ResourceCell cell) {
    return has(cell.type) ? find(cell.type, cell.toString(), "") : null;
  }

  @SuppressWarnings("unchecked") // It is given only values of the type.
  private @Nullable FieldCodec find(Class<?> type, String owner, String path) {
    Codec<Object> codec = (Codec<Object>) byType.get(type);
    return codec == null ? null : new FieldCodec(codec, type, owner, path, warnedOf);
  }

  /** The error for a reference that is state but has no codec. */
  public static IllegalStateException missing(DataType<?> owner, Column column) {
    String what = subject(owner.name(), column.path());
    return new IllegalStateException(
        String.format(
            "%s is a reference of type %s, which cannot be copied or saved. Register "
                + "builder.codec(%s.class, ...), or mark %s with saved = false.",
            what, column.type().getTypeName(), Names.of(column.type()), owner.name()));
  }

  /** Like {@code "Bag.items"}, or {@code "Bag"} for the empty path. */
  public static String subject(String owner, String path) {
    return path.isEmpty() ? owner : owner + "." + path;
  }
}
