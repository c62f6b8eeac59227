package dev.colonnade.internal.mutation;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataCopier;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives each of many entities its own copy of the mutable data in one call's components. */
final class OwnCopies {
  private final ComponentList types;
  private final Object[] values;
  private final DataCopier copier = DataCopier.forEntities();
  private final List<Original> originals = new ArrayList<>();

  /**
   * One column to copy, of the call's component at a place, whose fields are in row 0 of the
   * arrays.
   */
  @SuppressWarnings("ArrayRecordComponent")
  private record Original(
      int place, int column, ColumnSchema schema, Object[] arrays, @Nullable Object value) {}

  /**
   * Refuses a component that all the entities would have to share, naming the method and the
   * alternative.
   */
  OwnCopies(
      DataTypes dataTypes,
      ComponentList types,
      Object[] values,
      String method,
      String alternative) {
    this.types = types;
    this.values = values;
    for (int place = 0; place < values.length; place++) {
      ComponentInfo component = types.components[place];
      Object value = ComponentList.value(values[place]);
      List<ColumnSchema> columns = dataTypes.of(component.type());
      if (component.isByReference()
          && !(columns.get(0).schema().isData() && columns.get(0).schema().describes(value))) {
        throw new IllegalArgumentException(
            String.format(
                "%s is stored by reference and is not data, so %s would make all the entities share one object. Use %s.",
                component, method, alternative));
      }
      Object[] arrays = null;
      for (int column = 0; column < columns.size(); column++) {
        if (copier.copies(columns.get(column))) {
          arrays = arrays != null ? arrays : Columns.rowOf(component.type(), value);
          originals.add(
              new Original(
                  place, column, columns.get(column), arrays, ((Object[]) arrays[column])[0]));
        }
      }
    }
  }

  boolean isNeeded() {
    return !originals.isEmpty();
  }

  /** The call's arguments for one more entity. */
  Object[] nextValues() {
    if (!isNeeded()) {
      return values;
    }
    Object[] own = values.clone();
    for (Original original : originals) {
      ((@Nullable Object[]) original.arrays[original.column])[0] =
          copier.copy(original.schema, original.value);
      own[original.place] =
          ComponentList.replace(
              values[original.place],
              types.components[original.place].type().read(original.arrays, 0, 0));
    }
    return own;
  }

  /**
   * Makes the copies now, and returns what writes them over the shared objects of the entities at
   * some locations.
   */
  Consumer<IntList> prepare(int count, Mutations mutations) {
    List<Object> columns = new ArrayList<>();
    for (Original original : originals) {
      @Nullable Object[] copies =
          (@Nullable Object[]) Columns.allocate(original.schema.column(), count);
      Arrays.setAll(copies, unused -> copier.copy(original.schema, original.value));
      columns.add(copies);
    }
    return locations -> {
      for (int i = 0; i < originals.size(); i++) {
        mutations.putColumn(
            locations,
            types.components[originals.get(i).place],
            originals.get(i).column,
            columns.get(i));
      }
    };
  }
}
