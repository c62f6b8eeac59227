package dev.colonnade.spi;

import org.jspecify.annotations.Nullable;

/** A type that is kept whole, in one column of references. */
final class ReferenceType<T> extends ComponentType<T> {
  private final @Nullable DataType<T> fields;

  ReferenceType(TypeInfo<T> info, @Nullable DataType<T> fields) {
    super(info.referenceColumn("", info.type));
    this.fields = fields;
  }

  @Override
  public DataType<?> fields() {
    return fields != null ? fields : this;
  }

  // A value that could not be taken apart is refused when it is set, and not when it is saved.
  @Override
  public boolean needsCheck() {
    return fields != null && saved() && fields.needsCheck();
  }

  @Override
  public void check(Object value) {
    if (fields != null && saved()) {
      fields.check(value);
    }
  }

  @Override
  public void write(Object value, Object[] arrays, int first, int row) {
    ((Object[]) arrays[first])[row] = value;
  }

  @Override
  public Object read(Object[] arrays, int first, int row) {
    return ((Object[]) arrays[first])[row];
  }

  @Override
  public Block newBlock(Object[] arrays, int first) {
    return new ReferenceBlock((Object[]) arrays[first]);
  }
}
