package dev.colonnade.replication;

import dev.colonnade.internal.replication.ReplicatedField;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A field of strings, enums or data, as the trees of its {@link ReplicatedField}. */
final class TreeCells extends Cells {
  @Nullable Object[] trees = {};

  private final ReplicatedField field;
  private final IntPredicate follows;
  // The object that each tree was made of, if it cannot change.
  private @Nullable Object[] sources = {};
  // The ids inside each tree.
  private long[] @Nullable [] targets = {};

  /** Takes which entity indexes to read. */
  TreeCells(ReplicatedField field, IntPredicate follows) {
    this.field = field;
    this.follows = follows;
  }

  @Override
  void resize(int length) {
    trees = Arrays.copyOf(trees, length);
    sources = Arrays.copyOf(sources, field.isMutable() ? 0 : length);
    targets = Arrays.copyOf(targets, maskPlace == UNMASKED ? 0 : length);
  }

  @Override
  void read(Object column, int[] indexes, int from, int to, long now, BitSet changed) {
    @Nullable Object[] values = (@Nullable Object[]) column;
    boolean mutable = field.isMutable();
    for (int row = from; row < to; row++) {
      int index = indexes[row];
      if ((mutable || values[row] != sources[index]) && follows.test(index)) {
        if (put(index, field.pack(values[row]), now)) {
          changed.set(index);
          findTargets(index);
        }
        if (!mutable) {
          sources[index] = values[row];
        }
      }
    }
  }

  @Override
  void forget(int index) {
    trees[index] = null;
    findTargets(index);
    if (!field.isMutable()) {
      sources[index] = null;
    }
  }

  @Override
  Cells newMasked() {
    return new TreeCells(field, follows);
  }

  @Override
  boolean mask(int index, boolean stale, View view, Cells masked) {
    long[] ids = targets[index];
    return (stale || (ids != null && view.anyCameOrWent(ids)))
        && ((TreeCells) masked)
            .put(
                index,
                ids == null ? trees[index] : field.mapEntities(trees[index], view::mask),
                view.time());
  }

  private boolean put(int index, @Nullable Object tree, long now) {
    if (field.same(trees[index], tree)) {
      return false;
    }
    trees[index] = tree;
    changedAt[index] = now;
    return true;
  }

  private void findTargets(int index) {
    if (maskPlace != UNMASKED) {
      LongStream.Builder found = LongStream.builder();
      field.mapEntities(
          trees[index],
          id -> {
            found.add(id);
            return id;
          });
      long[] ids = found.build().toArray();
      targets[index] = ids.length == 0 ? null : ids;
    }
  }
}
