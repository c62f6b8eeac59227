package dev.colonnade.internal.data;

import dev.colonnade.spi.Schemas;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One field of a record or plain class. */
public final class FieldSchema implements Schemas.Field {
  public final String name;
  public final TypeSchema schema;

  List<String> formerNames = List.of();
  boolean byReference;
  private boolean nullable;
  private final Function<Object, @Nullable Object> getter;
  private @Nullable BiConsumer<Object, @Nullable Object> setter;

  FieldSchema(String name, TypeSchema schema, Function<Object, @Nullable Object> getter) {
    this.name = name;
    this.schema = schema;
    this.getter = getter;
  }

  public @Nullable Object get(Object owner) {
    return getter.apply(owner);
  }

  public boolean isByReference() {
    return byReference;
  }

  /** What it holds if nothing gives it a value. */
  public @Nullable Object blank() {
    return nullable ? null : schema.blank();
  }

  /** False for a field of a record, and for a final one. */
  boolean isSettable() {
    return setter != null;
  }

  void set(Object owner, @Nullable Object value) {
    Objects.requireNonNull(setter).accept(owner, value);
  }

  @Override
  public Schemas.Field setter(BiConsumer<Object, @Nullable Object> given) {
    setter = given;
    return this;
  }

  @Override
  public Schemas.Field formerNames(String... names) {
    formerNames = List.of(names);
    return this;
  }

  @Override
  public Schemas.Field byReference() {
    byReference = true;
    return this;
  }

  @Override
  public Schemas.Field nullable() {
    nullable = true;
    return this;
  }
}
