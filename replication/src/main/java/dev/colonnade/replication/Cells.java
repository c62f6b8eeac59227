package dev.colonnade.replication;

import java.util.Arrays;
import java.util.BitSet;

/** The values of one field by entity index, and when each last changed. */
abstract sealed class Cells permits NumberCells, TreeCells {
  static final int UNMASKED = -1;

  /** For a field that holds entities, the place of its masked copy in each {@link View}. */
  int maskPlace = UNMASKED;

  long[] changedAt = {};

  /** Makes room for the indexes below a limit. */
  final void grow(int indexLimit) {
    if (indexLimit > changedAt.length) {
      resize(indexLimit);
      changedAt = Arrays.copyOf(changedAt, indexLimit);
    }
  }

  abstract void resize(int length);

  /** Takes some rows of a column, and notes the indexes whose values differ. */
  abstract void read(Object column, int[] indexes, int from, int to, long now, BitSet changed);

  /** Blanks the value of an entity that has lost the component. */
  abstract void forget(int index);

  /** Empty cells for {@link #mask}. */
  abstract Cells newMasked();

  /**
   * Copies a value with {@code Entity.NONE} for each entity that a view does not show, and tells
   * whether that has changed the copy.
   *
   * @param stale false if the value has not changed since it was last copied
   */
  abstract boolean mask(int index, boolean stale, View view, Cells masked);
}
