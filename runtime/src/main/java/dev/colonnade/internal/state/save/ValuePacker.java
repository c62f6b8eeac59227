package dev.colonnade.internal.state.save;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.data.Boxes;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.internal.state.save.model.SavedValue;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a program's columns into saved ones. */
public final class ValuePacker {
  private final DataTypes types;

  public ValuePacker(DataTypes types) {
    this.types = types;
  }

  /** Packs one resource, system instance or event. */
  public SavedValue pack(String name, DataType<?> type, Object value) {
    return packColumns(name, type, Columns.rowOf(type, value));
  }

  /** Takes over the arrays, one for each column of the type. */
  SavedValue packColumns(String name, DataType<?> type, Object[] arrays) {
    List<SavedColumn> columns = new ArrayList<>();
    for (int i = 0; i < arrays.length; i++) {
      ColumnSchema schema = types.of(type).get(i);
      Object cells =
          arrays[i] instanceof Object[] references ? packReferences(schema, references) : arrays[i];
      columns.add(
          new SavedColumn(
              schema.column().path(), schema.column().kind(), schema.isStructured(), cells));
    }
    return new SavedValue(name, columns);
  }

  private static @Nullable Object[] packReferences(
      ColumnSchema column, @Nullable Object[] references) {
    DataPacker packer = new DataPacker();
    @Nullable Object[] cells = new Object[references.length];
    for (int row = 0; row < cells.length; row++) {
      Object value = references[row];
      if (column.schema().isSaveable()) {
        cells[row] = packer.pack(column, value);
      } else if (value == null
          || value instanceof String
          || Boxes.kindOf(value.getClass()) != ColumnKind.REFERENCE) {
        cells[row] = value;
      } else {
        throw column.unsaveable();
      }
    }
    return cells;
  }
}
