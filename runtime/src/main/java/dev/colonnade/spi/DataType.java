package dev.colonnade.spi;

import java.util.List;
import java.util.Map;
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

  /** The constants of this enum, or of a column's enum. */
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

  /**
   * Today's name for a saved enum constant: the same, unless a {@code @FormerName} says otherwise.
   */
  public final String constantName(Class<?> enumType, String savedName) {
    return info.formerConstants.getOrDefault(enumType, Map.of()).getOrDefault(savedName, savedName);
  }

  /** The columns, in order. */
  public final List<Column> columns() {
    return columns;
  }

  /** False if it stays out of files. */
  public final boolean saved() {
    return info.saved;
  }

  /**
   * The type as columns of fields, which is how it is saved. That is this object, except for a
   * record that is stored by reference.
   */
  public DataType<?> fields() {
    return this;
  }

  /** Whether it is a record that is stored by reference, and that holds nothing mutable. */
  public final boolean isImmutableRecord() {
    return info.immutableRecord;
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
