package dev.colonnade.internal.state.save;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.LoadException.Reason;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.internal.state.save.model.SavedValue;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fits saved columns to today's types, and notes what does not fit. It touches no world. */
public final class ValueUnpacker {
  private final DataTypes types;
  private final DataLosses losses;

  public ValueUnpacker(DataTypes types, DataLosses losses) {
    this.types = types;
    this.losses = losses;
  }

  /**
   * Makes one resource, system instance or event. Null if an object that is stored whole is lost.
   */
  public @Nullable Object unpack(SavedValue saved, DataType<?> type) {
    return construct(type, unpackColumns(saved, 1, type));
  }

  /** Makes the value of row 0, and refuses the file if its constructor throws. */
  private static Object construct(DataType<?> type, Object[] arrays) {
    try {
      return type.read(arrays, 0, 0);
    } catch (RuntimeException e) {
      throw new Refusal(
          Reason.INVALID,
          0,
          "The constructor of " + type.name() + " refuses the saved values: " + e,
          e);
    }
  }

  /**
   * An array for each column of the type. Those that need no change are the saved ones themselves.
   */
  Object[] unpackColumns(SavedValue saved, int rows, DataType<?> type) {
    List<ColumnSchema> columns = types.of(type);
    Map<Integer, SavedColumn> sources = new HashMap<>();
    // Fields under their current names go first, and so win over any under a former name.
    Comparator<SavedColumn> currentFirst =
        Comparator.comparing(
            source ->
                type.columns().stream().noneMatch(column -> column.path().equals(source.path())));
    for (SavedColumn source :
        Regrouping.of(saved.columns(), rows, type, columns).stream()
            .sorted(currentFirst)
            .collect(toReadOnlyList())) {
      int index = SavedNames.column(type, source.path());
      if (index < 0 || sources.putIfAbsent(index, source) != null) {
        losses.add(
            source.path().isEmpty()
                ? saved.name() + " was saved as one object, and is now saved by its fields"
                : "the field " + saved.name() + "." + source.path() + " no longer exists");
      }
    }
    Object[] arrays = new Object[type.columns().size()];
    for (int i = 0; i < arrays.length; i++) {
      SavedColumn source = sources.get(i);
      boolean unchanged =
          source != null
              && source.kind() == columns.get(i).column().kind()
              && source.kind() != ColumnKind.REFERENCE;
      arrays[i] =
          source != null && unchanged ? source.cells() : convert(source, rows, columns.get(i));
    }
    return arrays;
  }

  /** A cell that the file lacks, or that is lost, gets the column's default. */
  private Object convert(@Nullable SavedColumn source, int rows, ColumnSchema column) {
    Object array = Columns.allocate(column.column(), rows);
    if (source == null && !column.hasDefault()) {
      return array;
    }
    DataUnpacker unpacker = new DataUnpacker(column, source != null && source.structured(), losses);
    for (int row = 0; row < rows; row++) {
      Object value = source == null ? DataUnpacker.LOST : unpacker.unpack(source.get(row));
      if (value != DataUnpacker.LOST) {
        Columns.set(column.column(), array, row, value);
      } else if (column.hasDefault()) {
        Columns.set(column.column(), array, row, column.newDefault());
      }
    }
    return array;
  }
}
