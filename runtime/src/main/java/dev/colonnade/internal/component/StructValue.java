package dev.colonnade.internal.component;

import dev.colonnade.Entity;
import dev.colonnade.Struct;
import dev.colonnade.internal.util.Joiner;
import dev.colonnade.internal.util.Names;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A value of a run-time component: its fields, boxed. */
final class StructValue implements Struct {
  final StructType type;
  final @Nullable Object[] fields;

  StructValue(StructType type, @Nullable Object[] fields) {
    this.type = type;
    this.fields = fields;
  }

  @Override
  public @Nullable Object get(String field) {
    return fields[Fields.indexOf(type, field)];
  }

  @Override
  public boolean getBoolean(String field) {
    return (Boolean) present(field, boolean.class);
  }

  @Override
  public int getInt(String field) {
    return (Integer) present(field, int.class);
  }

  @Override
  public long getLong(String field) {
    return (Long) present(field, long.class);
  }

  @Override
  public float getFloat(String field) {
    return (Float) present(field, float.class);
  }

  @Override
  public double getDouble(String field) {
    return (Double) present(field, double.class);
  }

  @Override
  public @Nullable String getString(String field) {
    return (String) typed(field, String.class);
  }

  @Override
  public Entity getEntity(String field) {
    return (Entity) present(field, Entity.class);
  }

  @Override
  public Struct with(String field, @Nullable Object value) {
    int index = Fields.indexOf(type, field);
    @Nullable Object[] changed = fields.clone();
    changed[index] = Fields.fit(type, type.columns().get(index), value);
    return new StructValue(type, changed);
  }

  private Object present(String field, Class<?> wanted) {
    return Objects.requireNonNull(typed(field, wanted));
  }

  private @Nullable Object typed(String field, Class<?> wanted) {
    int index = Fields.indexOf(type, field);
    Class<?> actual = type.columns().get(index).type();
    if (actual != wanted) {
      throw new IllegalArgumentException(
          String.format(
              "The field %s.%s is of type %s, not %s. Use the getter for its type, or get().",
              type.name(), field, Names.of(actual), Names.of(wanted)));
    }
    return fields[index];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StructValue that
        && type.name().equals(that.type.name())
        && type.columns().equals(that.type.columns())
        && Arrays.equals(fields, that.fields);
  }

  @Override
  public int hashCode() {
    return type.name().hashCode() * 31 + Arrays.hashCode(fields);
  }

  @Override
  public String toString() {
    Joiner text = new Joiner(", ", type.name() + "[", "]");
    for (int i = 0; i < fields.length; i++) {
      text.add(type.columns().get(i).path() + "=" + fields[i]);
    }
    return text.toString();
  }
}
