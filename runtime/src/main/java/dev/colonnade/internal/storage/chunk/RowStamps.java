package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.change.WatchedComponent;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.Invariants;
import dev.colonnade.spi.ChangeMarks;
import java.util.Arrays;

/**
 * When each row of a watched component was last changed and added, in one chunk.
 *
 * <p>The stamps are the truth. They are columns of the chunk, so they move with their rows. Two
 * summaries let a watcher skip the rest: no row's stamp is above {@code latest}, and every row that
 * a watcher has yet to see has its bit in {@code pending}. Threads that write one chunk therefore
 * cut their work at multiples of 64 rows.
 */
final class RowStamps implements ChangeMarks {
  static final int ROWS_PER_WORD = Long.SIZE;

  final long[] changed;
  final long[] added;

  final WatchedComponent watched;
  private final long[] pending;
  private long latest;

  RowStamps(WatchedComponent watched, long[] changed, long[] added) {
    this.watched = watched;
    this.changed = changed;
    this.added = added;
    this.pending = new long[(changed.length + ROWS_PER_WORD - 1) / ROWS_PER_WORD];
  }

  @Override
  public void touch(int row) {
    long stamp = watched.stamp;
    // A system that takes the world may have set this row already, with a later stamp.
    if (changed[row] < stamp) {
      changed[row] = stamp;
      pending[row >>> 6] |= 1L << row;
      if (latest < stamp) {
        latest = stamp;
      }
    }
  }

  /** Dates a range of rows as changed, and perhaps as added. */
  void stamp(int from, int to, long stamp, boolean alsoAdded) {
    Arrays.fill(changed, from, to, stamp);
    if (alsoAdded) {
      Arrays.fill(added, from, to, stamp);
    }
    setPending(from, to);
    latest = Math.max(latest, stamp);
  }

  void arrived(int row) {
    if (changed[row] > watched.seenByAll) {
      pending[row >>> 6] |= 1L << row;
      latest = Math.max(latest, changed[row]);
    }
  }

  /** Marks all of a range as pending. The next watcher clears the rows that it has seen. */
  void arrived(int from, int to) {
    setPending(from, to);
    latest = Math.max(latest, watched.stamp + 1);
  }

  /**
   * Appends the locations of the rows that were changed, or added, after {@code since}, and clears
   * the bits that no watcher needs. Watchers that run at once clear the same bits, so their race is
   * harmless. A watcher that {@code sharesChunk} clears none, because a system that a sparse
   * component keeps apart from it may be setting other bits of the same words.
   */
  void collect(ColumnChunk chunk, boolean onlyAdded, long since, boolean sharesChunk, IntList out) {
    if (latest <= since) {
      return;
    }
    long[] stamps = onlyAdded ? added : changed;
    long seenByAll = watched.seenByAll;
    int size = chunk.size;
    for (int word = 0, words = (size + ROWS_PER_WORD - 1) >>> 6; word < words; word++) {
      long bits = pending[word];
      if (bits == 0) {
        continue;
      }
      long kept = bits;
      for (long rest = bits; rest != 0; rest &= rest - 1) {
        int row = word << 6 | Long.numberOfTrailingZeros(rest);
        if (row >= size || changed[row] <= seenByAll) {
          kept &= ~(1L << row);
        } else if (stamps[row] > since) {
          out.add(chunk.locationOf(row));
        }
      }
      if (kept != bits && !sharesChunk) {
        pending[word] = kept;
      }
    }
  }

  void checkInvariants(int row) {
    Invariants.hold(added[row] <= changed[row], "adding is a change");
    Invariants.hold(
        changed[row] <= watched.seenByAll
            || (changed[row] <= latest && (pending[row >>> 6] & 1L << row) != 0),
        "the summaries cover every unseen change");
  }

  private void setPending(int from, int to) {
    for (int row = from; row < to; row = (row | (ROWS_PER_WORD - 1)) + 1) {
      int count = Math.min(to - row, ROWS_PER_WORD);
      pending[row >>> 6] |= -1L >>> (ROWS_PER_WORD - count) << row;
    }
  }
}
