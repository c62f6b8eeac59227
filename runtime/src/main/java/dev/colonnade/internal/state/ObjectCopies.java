package dev.colonnade.internal.state;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataCopier;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.resource.FieldCodec;
import dev.colonnade.spi.DataType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The objects of one column, which a shallow copy would share with the living world. */
final class ObjectCopies {
  private final ColumnSchema column;

  // A codec's bytes where the column has one, and otherwise copies that nobody else has.
  private final @Nullable Object[] cells;

  /**
   * Copies the objects now.
   *
   * @param strict whether an object that is not data is refused; otherwise it is shared
   */
  ObjectCopies(ColumnSchema column, @Nullable Object[] values, boolean strict) {
    this.column = column;
    cells = new Object[values.length];
    FieldCodec codec = column.schema().codec;
    DataCopier copier = newCopier();
    for (int row = 0; row < cells.length; row++) {
      Object value = values[row];
      if (value == null) {
        continue;
      }
      if (strict
          && !column.schema().isSaveable()
          && !(value instanceof Enum<?>)
          && !Codecs.isPlain(value.getClass())) {
        throw column.unsaveable();
      }
      cells[row] = codec != null ? codec.encode(value) : copier.copy(column, value);
    }
  }

  static boolean isNeededFor(ColumnSchema column) {
    return column.isComposite() && (column.schema().codec != null || column.schema().isMutable());
  }

  /** Copies a resource or event now, and returns what makes another of it on each call. */
  static Supplier<Object> ofValue(DataTypes types, DataType<?> type, Object value, boolean strict) {
    List<ColumnSchema> columns = types.of(type);
    if (columns.stream().noneMatch(ObjectCopies::isNeededFor)) {
      return () -> value;
    }
    Object[] arrays = Columns.rowOf(type, value);
    Map<Integer, ObjectCopies> copies = new LinkedHashMap<>();
    for (int i = 0; i < arrays.length; i++) {
      if (isNeededFor(columns.get(i))) {
        copies.put(i, new ObjectCopies(columns.get(i), (Object[]) arrays[i], strict));
      }
    }
    return () -> {
      copies.forEach((i, copy) -> arrays[i] = copy.newValues());
      return type.read(arrays, 0, 0);
    };
  }

  /** New objects, in an array for the column. A codec or a constructor may make this fail. */
  Object newValues() {
    @Nullable Object[] values =
        (@Nullable Object[]) Columns.allocate(column.column(), cells.length);
    FieldCodec codec = column.schema().codec;
    DataCopier copier = newCopier();
    for (int row = 0; row < cells.length; row++) {
      Object cell = cells[row];
      values[row] =
          codec != null && cell != null ? codec.decode((byte[]) cell) : copier.copy(column, cell);
    }
    return values;
  }

  private DataCopier newCopier() {
    return column.schema().isSaveable() ? DataCopier.forSnapshots() : DataCopier.forEntities();
  }
}
