package dev.colonnade.internal.storage;

/** A value bound to a key. */
record KeyedValue(Slot slot, Object value) {
  @Override
  public String toString() {
    return slot.name() + "=" + value;
  }
}
