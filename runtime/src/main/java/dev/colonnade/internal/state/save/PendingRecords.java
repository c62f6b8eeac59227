package dev.colonnade.internal.state.save;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.ComponentType;
import dev.colonnade.spi.DataType;
import java.util.List;
import java.util.function.Consumer;

/** The objects of a {@code @ByReference} record, which are made from a file's fields. */
final class PendingRecords {
  private final DataType<?> type;
  private final Object[] fields;
  private final Object[] objects;

  /** Runs the constructor for each row of the fields, which may refuse the file. */
  PendingRecords(ComponentType<?> component, Object[] fields, int rows) {
    this.type = component.fields();
    this.fields = fields;
    objects = (Object[]) Columns.allocate(component.columns().get(0), rows);
    construct();
  }

  /** The component's one column. It follows {@link #remap}. */
  Object[] columns() {
    return new Object[] {objects};
  }

  /** Lets each column of entity ids be rewritten, and makes the objects again if there is one. */
  void remap(Consumer<long[]> rewrite) {
    List<Column> columns = type.columns();
    boolean rewritten = false;
    for (int i = 0; i < fields.length; i++) {
      if (columns.get(i).kind() == ColumnKind.ENTITY) {
        rewrite.accept((long[]) fields[i]);
        rewritten = true;
      }
    }
    if (rewritten) {
      construct();
    }
  }

  private void construct() {
    for (int row = 0; row < objects.length; row++) {
      objects[row] = ValueUnpacker.construct(type, fields, row);
    }
  }
}
