package dev.colonnade;

/** A view of one entity, which never moves on. */
record FixedEntityView(long id) implements EntityView {
  @Override
  public String toString() {
    return get().toString();
  }
}
