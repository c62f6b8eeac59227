package dev.colonnade.internal.component;

/** A value bound to a key. */
record KeyedValue(ComponentInfo component, Object value) {
  @Override
  public String toString() {
    return component.name() + "=" + value;
  }
}
