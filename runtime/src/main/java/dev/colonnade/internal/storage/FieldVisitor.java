package dev.colonnade.internal.storage;

import dev.colonnade.internal.component.ComponentInfo;

/** Is shown the fields of components where they lie, and only reads them. */
public interface FieldVisitor {
  /**
   * Takes one component of the entities in rows {@code [from, to)}. Its columns start at {@code
   * arrays[first]}, and {@code indexes} has each row's entity.
   */
  void visit(ComponentInfo component, Object[] arrays, int first, int[] indexes, int from, int to);
}
