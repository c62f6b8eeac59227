package dev.colonnade.replication;

import dev.colonnade.spi.ColumnKind;
import java.util.Arrays;
import java.util.BitSet;

/** A field of primitives or entities, as {@link CellBits}. */
final class NumberCells extends Cells {
  final ColumnKind kind;
  long[] bits = {};

  NumberCells(ColumnKind kind) {
    this.kind = kind;
  }

  @Override
  void resize(int length) {
    bits = Arrays.copyOf(bits, length);
  }

  @Override
  void read(Object column, int[] indexes, int from, int to, long now, BitSet changed) {
    for (int row = nextChange(column, indexes, from, to);
        row < to;
        row = nextChange(column, indexes, row + 1, to)) {
      put(indexes[row], CellBits.get(column, row), now);
      changed.set(indexes[row]);
    }
  }

  /** Returns whether the value differed. */
  boolean put(int index, long value, long now) {
    if (bits[index] == value) {
      return false;
    }
    bits[index] = value;
    changedAt[index] = now;
    return true;
  }

  @Override
  void forget(int index) {
    bits[index] = 0;
  }

  @Override
  Cells newMasked() {
    return new NumberCells(kind);
  }

  @Override
  boolean mask(int index, boolean stale, View view, Cells masked) {
    return ((NumberCells) masked).put(index, view.mask(bits[index]), view.time());
  }

  // Most of a capture is spent here, so each common type has a loop that calls and stores nothing.
  private int nextChange(Object column, int[] indexes, int from, int to) {
    long[] known = bits;
    if (column instanceof float[] floats) {
      for (int row = from; row < to; row++) {
        if (known[indexes[row]] != Float.floatToRawIntBits(floats[row])) {
          return row;
        }
      }
    } else if (column instanceof int[] ints) {
      for (int row = from; row < to; row++) {
        if (known[indexes[row]] != ints[row]) {
          return row;
        }
      }
    } else {
      for (int row = from; row < to; row++) {
        if (known[indexes[row]] != CellBits.get(column, row)) {
          return row;
        }
      }
    }
    return to;
  }
}
