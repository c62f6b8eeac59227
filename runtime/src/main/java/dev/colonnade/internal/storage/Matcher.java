package dev.colonnade.internal.storage;

import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.SystemBody;
import java.util.PrimitiveIterator;

/**
 * The entities that match one filter, in iteration order. Each method first catches up with the
 * storage, so threads may share a matcher once {@link #refresh} has been called.
 */
public interface Matcher {
  void refresh();

  int count();

  /** The locations, valid until the structure changes. */
  PrimitiveIterator.OfInt locations();

  /** Appends the locations. */
  void collect(IntList out);

  /** Appends the locations that pass a change term. */
  void collectChanged(ChangeTerm term, long since, IntList out);

  /** Whether any of the entities has a component. */
  boolean anyHas(Slot slot);

  /** The work of a {@code @ForEach} system. */
  Sweep rowSweep(SystemBody body, boolean marksChanges);

  /** The work of a {@code @ForEachChunk} system. */
  Sweep columnSweep(SystemBody body, ColumnAccess access);

  /** Removes them all and releases their ids. */
  void despawnAll();

  /** Sets one component on them all. */
  void setAll(Shape shape, Object[] values);

  /** Removes a component or family from those that have it, and returns how many those were. */
  int removeAll(Slot slot);
}
