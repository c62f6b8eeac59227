package dev.colonnade.replication;

import dev.colonnade.internal.replication.ReplicatedField;
import dev.colonnade.internal.replication.ReplicatedType;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The fields of one component, each as {@link CellBits} or as a tree. */
final class Row {
  final long[] bits;
  final @Nullable Object[] trees;

  Row(int fields) {
    bits = new long[fields];
    trees = new Object[fields];
  }

  /** The fields of a value. */
  static Row of(ReplicatedType type, Object value) {
    Object[] columns = type.columnsOf(value);
    Row row = new Row(columns.length);
    for (int i = 0; i < columns.length; i++) {
      if (columns[i] instanceof Object[] references) {
        row.trees[i] = type.fields().get(i).pack(references[0]);
      } else {
        row.bits[i] = CellBits.get(columns[i], 0);
      }
    }
    return row;
  }

  /** The other row if it is plainly equal, so that only one need be kept. */
  Row orEqual(Row other) {
    return Arrays.equals(bits, other.bits) && Arrays.equals(trees, other.trees) ? other : this;
  }

  Row copy() {
    Row copy = new Row(bits.length);
    System.arraycopy(bits, 0, copy.bits, 0, bits.length);
    System.arraycopy(trees, 0, copy.trees, 0, trees.length);
    return copy;
  }

  /** Makes the value, with other ids. Users' constructors and codecs run here, and may throw. */
  Object construct(ReplicatedType type, LongUnaryOperator newIds) {
    Object[] columns = type.newColumns();
    for (int i = 0; i < columns.length; i++) {
      ReplicatedField field = type.fields().get(i);
      switch (field.kind) {
        case REFERENCE -> ((@Nullable Object[]) columns[i])[0] = field.unpack(trees[i], newIds);
        case ENTITY -> CellBits.set(field.kind, columns[i], 0, newIds.applyAsLong(bits[i]));
        default -> CellBits.set(field.kind, columns[i], 0, bits[i]);
      }
    }
    return type.construct(columns);
  }

  /** Whether a track holds just these fields at an index. */
  boolean isAt(ReplicatedType type, @Nullable Track track, int index) {
    if (track == null || !track.has(index)) {
      return false;
    }
    for (int i = 0; i < bits.length; i++) {
      boolean same =
          track.fields[i] instanceof NumberCells numbers
              ? numbers.bits[index] == bits[i]
              : type.fields().get(i).same(((TreeCells) track.fields[i]).trees[index], trees[i]);
      if (!same) {
        return false;
      }
    }
    return true;
  }
}
