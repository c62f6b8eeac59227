package dev.colonnade.internal.storage;

import dev.colonnade.ComponentKey;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.Names;
import java.util.Map;

/** The public face of a slot. */
final class Key<T> implements ComponentKey<T> {
  final Slot slot;
  private final Class<T> type;

  Key(Slot slot, Class<T> type) {
    this.slot = slot;
    this.type = type;
  }

  @Override
  public String name() {
    return slot.name();
  }

  @Override
  public Class<T> type() {
    return type;
  }

  @Override
  public Map<String, Class<?>> fields() {
    return Fields.of(slot.type());
  }

  @Override
  public Object of(T value) {
    Arguments.present(value, "value for " + name());
    if (!type.isInstance(value)
        || (value instanceof StructValue struct && struct.type != slot.type())) {
      String given =
          value instanceof StructValue struct ? struct.type.name() : Names.of(value.getClass());
      throw new IllegalArgumentException(
          "The key "
              + name()
              + " cannot take a "
              + given
              + ". Pass a "
              + slot.type().name()
              + " of this world.");
    }
    return new KeyedValue(slot, value);
  }

  @Override
  public T create(Map<String, ?> fields) {
    if (slot.isByReference()) {
      throw new IllegalArgumentException(
          name()
              + " is stored by reference, so it has no fields to make it from. Construct it yourself.");
    }
    Object[] arrays = Columns.allocate(slot.type().columns(), 1);
    fields.forEach((field, value) -> Fields.put(slot.type(), arrays, field, value));
    return type.cast(slot.type().read(arrays, 0, 0));
  }

  @Override
  public String toString() {
    return name();
  }
}
