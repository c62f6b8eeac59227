package dev.colonnade.internal.component;

import dev.colonnade.Struct;
import dev.colonnade.spi.ComponentType;
import dev.colonnade.spi.TypeInfo;
import org.jspecify.annotations.Nullable;

/** A component that was defined at run time. */
final class StructType extends ComponentType<Struct> {
  StructType(TypeInfo<Struct> info) {
    super(info);
  }

  @Override
  public void write(Object value, Object[] arrays, int first, int row) {
    @Nullable Object[] fields = ((StructValue) value).fields;
    for (int i = 0; i < fields.length; i++) {
      Columns.set(columns().get(i), arrays[first + i], row, fields[i]);
    }
  }

  @Override
  public Object read(Object[] arrays, int first, int row) {
    @Nullable Object[] fields = new Object[columns().size()];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = Columns.get(columns().get(i), arrays[first + i], row);
    }
    return new StructValue(this, fields);
  }
}
