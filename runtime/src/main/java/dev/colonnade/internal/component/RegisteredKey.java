package dev.colonnade.internal.component;

import dev.colonnade.ComponentKey;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.Names;
import java.util.Map;

/** The key by which users name a registered component. */
final class RegisteredKey<T> implements ComponentKey<T> {
  final ComponentInfo component;
  private final Class<T> type;

  RegisteredKey(ComponentInfo component, Class<T> type) {
    this.component = component;
    this.type = type;
  }

  @Override
  public String name() {
    return component.name();
  }

  @Override
  public Class<T> type() {
    return type;
  }

  @Override
  public Map<String, Class<?>> fields() {
    return Fields.of(component.type());
  }

  @Override
  public Object of(T value) {
    Arguments.present(value, "value for " + name());
    if (!type.isInstance(value)
        || (value instanceof StructValue struct && struct.type != component.type())) {
      String given =
          value instanceof StructValue struct ? struct.type.name() : Names.of(value.getClass());
      throw new IllegalArgumentException(
          String.format(
              "The key %s cannot take a %s. Pass a %s of this world.",
              name(), given, component.type().name()));
    }
    return new KeyedValue(component, value);
  }

  @Override
  public T create(Map<String, ?> fields) {
    if (component.isByReference()) {
      throw new IllegalArgumentException(
          name()
              + " is stored by reference, so it has no fields to make it from. Construct it yourself.");
    }
    Object[] arrays = Columns.allocate(component.type().columns(), 1);
    fields.forEach((field, value) -> Fields.put(component.type(), arrays, field, value));
    return type.cast(component.type().read(arrays, 0, 0));
  }

  @Override
  public String toString() {
    return name();
  }
}
