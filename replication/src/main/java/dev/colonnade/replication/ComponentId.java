package dev.colonnade.replication;

/**
 * A component or a variant of it, as both sides name it.
 *
 * @param type its place among the {@link Definitions}
 * @param variant empty for the component itself
 */
record ComponentId(int type, String variant) implements Comparable<ComponentId> {
  /** Separates a component's saved name from its variant's. */
  static final char VARIANT_MARK = '#';

  boolean isVariant() {
    return !variant.isEmpty();
  }

  @Override
  public int compareTo(ComponentId other) {
    return type != other.type
        ? Integer.compare(type, other.type)
        : variant.compareTo(other.variant);
  }
}
