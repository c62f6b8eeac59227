package dev.colonnade.internal.state;

import dev.colonnade.Codec;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.spi.DataType;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The state of one resource or system instance: a way to get its value back. */
record ResourceCopy(ResourceCell cell, Supplier<@Nullable Object> value) {

  /**
   * Types annotated {@code @Resource} are state unless they opt out; anything else is if it has a
   * codec.
   */
  static boolean isState(ResourceCell cell, Codecs codecs) {
    return cell.data == null ? codecs.find(cell.type) != null : cell.data.saved();
  }

  static ResourceCopy of(ResourceCell cell, Codecs codecs) {
    Object value = cell.value;
    DataType<?> data = cell.data;
    Codec<Object> codec = codecs.find(cell.type);
    if (value != null && codec != null) {
      byte[] bytes = Codecs.encode(codec, value);
      return new ResourceCopy(cell, () -> Codecs.decode(codec, bytes));
    }
    if (value == null || data == null || !EncodedRows.isNeededFor(data)) {
      return new ResourceCopy(cell, () -> value);
    }
    data.check(value);
    Object[] arrays = Columns.allocate(data.columns(), 1);
    data.write(value, arrays, 0, 0);
    EncodedRows row = new EncodedRows(data, codecs);
    row.add(arrays);
    return new ResourceCopy(
        cell,
        () -> {
          row.put(row.decode(), arrays);
          return data.read(arrays, 0, 0);
        });
  }

  /** Decodes now, and returns what puts the value in place. */
  Runnable prepareRestore() {
    Object restored = value.get();
    return () -> cell.value = restored;
  }
}
