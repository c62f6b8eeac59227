package dev.colonnade.internal.state.save;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.resource.FieldCodec;
import dev.colonnade.internal.state.save.model.Boxes;
import dev.colonnade.internal.state.save.model.Encoded;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.internal.state.save.model.SavedValue;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a program's columns into saved ones. */
public final class ValuePacker {
  private final Codecs codecs;

  public ValuePacker(Codecs codecs) {
    this.codecs = codecs;
  }

  /** Packs one resource, system instance or event. */
  public SavedValue pack(String name, DataType<?> type, Object value) {
    return packColumns(name, type, Columns.rowOf(type, value));
  }

  /** Takes over the arrays, one for each column of the type. */
  SavedValue packColumns(String name, DataType<?> type, Object[] arrays) {
    List<SavedColumn> columns = new ArrayList<>();
    for (int i = 0; i < arrays.length; i++) {
      Column column = type.columns().get(i);
      Object cells =
          arrays[i] instanceof Object[] references
              ? packReferences(type, column, references)
              : arrays[i];
      columns.add(new SavedColumn(column.path(), column.kind(), cells));
    }
    return new SavedValue(name, columns);
  }

  private @Nullable Object[] packReferences(
      DataType<?> type, Column column, @Nullable Object[] references) {
    FieldCodec codec = codecs.find(type, column);
    @Nullable Object[] cells = new Object[references.length];
    for (int row = 0; row < cells.length; row++) {
      Object value = references[row];
      if (value == null) {
        continue;
      }
      if (codec != null) {
        cells[row] = new Encoded(codec.encode(value));
      } else if (column.type().isEnum()) {
        cells[row] = ((Enum<?>) value).name();
      } else if (value instanceof String
          || Boxes.kindOf(value.getClass()) != ColumnKind.REFERENCE) {
        cells[row] = value;
      } else {
        throw Codecs.missing(type, column);
      }
    }
    return cells;
  }
}
