package dev.colonnade.spi;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes a component, resource or event apart into columns and puts it together again, without
 * reflection. Column {@code i} is the array {@code arrays[first + i]}.
 *
 * @param <T> the user's type
 */
public abstract class DataType<T> {
  final TypeInfo<T> info;
  private final List<Column> columns;

  /** Takes a finished description, which nothing changes afterwards. */
  protected DataType(TypeInfo<T> info) {
    this.info = info;
    columns = List.copyOf(info.columns);
  }

  /** The user's type. */
  public final Class<T> type() {
    return info.type;
  }

  /** The saved name. */
  public final String name() {
    return info.name;
  }

  /** The names that older files may have for it. */
  public final List<String> formerNames() {
    return info.formerNames;
  }

  /** The constants of this enum, or of one inside the type. */
  public final Object[] constants(Class<?> enumType) {
    // Only a resource that has no annotation, and so no generated description, is asked.
    Object[] all = info.constants.getOrDefault(enumType, enumType::getEnumConstants).get();
    if (all == null) {
      throw new IllegalStateException(
          "The enum "
              + enumType.getName()
              + " has lost its values() method to a shrinker. Annotate it with @Resource, or keep"
              + " that method.");
    }
    return all;
  }

  /** The name of each renamed constant of such an enum, by its former name. */
  public final Map<String, String> formerConstants(Class<?> enumType) {
    return info.formerConstants.getOrDefault(enumType, Map.of());
  }

  /** What describes a column's type; null for a scalar. */
  public final @Nullable Function<Schemas, Schema> schemaOf(Column column) {
    return info.schemas.get(column.path());
  }

  /** A column's part of a {@code @Default}, if one covers it. */
  public final @Nullable Supplier<@Nullable Object> defaultOf(Column column) {
    return info.defaults.get(column.path());
  }

  /** Whether a column's field is marked {@code @ByReference}. */
  public final boolean isByReference(Column column) {
    return info.byReference.contains(column.path());
  }

  /**
   * Whether a class, which is this type or lies inside it, is a Kotlin class that counts as a
   * record.
   */
  public final boolean isDataClass(Class<?> candidate) {
    return info.dataClasses.contains(candidate);
  }

  /** The columns, in order. */
  public final List<Column> columns() {
    return columns;
  }

  /** False if it stays out of files. */
  public final boolean saved() {
    return info.saved;
  }

  /** Whether {@link #check} can refuse anything. */
  public boolean needsCheck() {
    return false;
  }

  /** Refuses a value that {@link #write} could not store whole. */
  public void check(Object value) {}

  /** Stores a checked value in a row. */
  public abstract void write(Object value, Object[] arrays, int first, int row);

  /** Makes the value that a row holds. */
  public abstract Object read(Object[] arrays, int first, int row);

  /**
   * Returns an {@code Entity} or flattened record, or refuses null, naming a field like {@code
   * "Body.pos"}.
   */
  public static <V> V required(@Nullable V value, String field) {
    if (value == null) {
      throw new NullPointerException(
          "The field "
              + field
              + " is null, which its columns cannot hold. Use Entity.NONE for no entity,"
              + " or mark a record field @ByReference.");
    }
    return value;
  }
}
