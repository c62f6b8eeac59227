package dev.colonnade.replication;

import java.util.Arrays;
import java.util.BitSet;

/** The captured state of one component or variant, by entity index. */
final class Track {
  final ComponentId id;
  final Cells[] fields;

  /** Whether having it makes an entity replicated. */
  final boolean selects;

  // The pass that last saw each index with the component, or 0 if it lacks it.
  private int[] seenIn = {};
  private long[] cameOrWentAt = {};
  private int pass;
  private int holders;
  private int seen;

  Track(ComponentId id, Cells[] fields, boolean selects) {
    this.id = id;
    this.fields = fields;
    this.selects = selects;
  }

  boolean has(int index) {
    return index < seenIn.length && seenIn[index] != 0;
  }

  /** Whether an index has gained or lost the component after a time. */
  boolean cameOrWentSince(int index, long time) {
    return index < seenIn.length && cameOrWentAt[index] > time;
  }

  void beginCapture() {
    pass = pass % Integer.MAX_VALUE + 1;
    seen = 0;
  }

  /** Takes the component of some rows, and notes the indexes that differ. */
  void read(Object[] arrays, int first, int[] indexes, int from, int to, long now, BitSet changed) {
    for (int row = markHolders(indexes, from, to); row < to; row = markHolders(indexes, row, to)) {
      add(indexes[row], now);
      changed.set(indexes[row]);
    }
    seen += to - from;
    for (int i = 0; i < fields.length; i++) {
      fields[i].read(arrays[first + i], indexes, from, to, now, changed);
    }
  }

  /** Drops the holders that this capture has not read. */
  void endCapture(long now, BitSet changed) {
    for (int index = 0; holders > seen; index++) {
      if (seenIn[index] != pass && seenIn[index] != 0) {
        seenIn[index] = 0;
        cameOrWentAt[index] = now;
        holders--;
        changed.set(index);
        for (Cells field : fields) {
          field.forget(index);
        }
      }
    }
  }

  /** Marks rows up to the first whose entity is new to the component, and returns that row. */
  private int markHolders(int[] indexes, int from, int to) {
    int[] marks = seenIn;
    int mark = pass;
    for (int row = from; row < to; row++) {
      int index = indexes[row];
      if (index >= marks.length || marks[index] == 0) {
        return row;
      }
      marks[index] = mark;
    }
    return to;
  }

  private void add(int index, long now) {
    if (index >= seenIn.length) {
      int length = Math.max(index + 1, seenIn.length + seenIn.length / 2);
      for (Cells field : fields) {
        field.grow(length);
      }
      cameOrWentAt = Arrays.copyOf(cameOrWentAt, length);
      seenIn = Arrays.copyOf(seenIn, length);
    }
    seenIn[index] = pass;
    cameOrWentAt[index] = now;
    holders++;
  }
}
