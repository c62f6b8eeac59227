package dev.colonnade.spi;

/** A type that is kept whole, in one column of references. */
final class ReferenceType<T> extends ComponentType<T> {

  ReferenceType(TypeInfo<T> info) {
    super(info.referenceColumn("", info.type));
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
