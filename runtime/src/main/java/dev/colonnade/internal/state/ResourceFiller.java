package dev.colonnade.internal.state;

import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataCopier;
import dev.colonnade.internal.data.DataFault;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.resource.FieldCodec;
import dev.colonnade.internal.resource.ResourceCell;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives resources and system instances their restored or loaded values, in the objects that they
 * have now where that can be done. One filler serves one restore or load.
 */
public final class ResourceFiller {
  private final DataTypes types;

  // An object that is in two cells can take only one of their values.
  private final Set<Object> filled = Collections.newSetFromMap(new IdentityHashMap<>());

  public ResourceFiller(DataTypes types) {
    this.types = types;
  }

  /**
   * Sets a cell.
   *
   * @param value a new object, which nobody else has
   * @param bytes those from which the type's codec read it, if it did
   */
  public void fill(ResourceCell cell, Object value, byte @Nullable [] bytes) {
    Object existing = cell.value;
    // If filling fails, the cell at least has the right value.
    cell.value = value;
    if (existing == null || existing == value || !filled.add(existing)) {
      return;
    }
    FieldCodec codec = types.codecs.find(cell);
    if (bytes != null && codec != null) {
      cell.value = codec.decodeInto(existing, bytes, value);
    } else if (cell.data != null && transfer(types.of(cell.data), value, existing)) {
      cell.value = existing;
    }
  }

  private static boolean transfer(List<ColumnSchema> columns, Object from, Object to) {
    ColumnSchema whole = columns.size() == 1 ? columns.get(0) : null;
    if (whole == null
        || whole.schema().kind != TypeSchema.Kind.CLASS
        || !whole.column().path().isEmpty()
        || !whole.schema().describes(to)) {
      return false;
    }
    try {
      DataCopier.transfer(whole, from, to);
      return true;
    } catch (DataFault finalFieldDoesNotFit) {
      return false;
    }
  }
}
