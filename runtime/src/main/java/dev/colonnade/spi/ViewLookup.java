package dev.colonnade.spi;

import dev.colonnade.internal.util.Assertions;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The base of a lookup of views on chunks, which keeps a cursor for each thread that peeks. */
public abstract class ViewLookup extends ChunkLookup {
  // Most lookups are only ever used by one thread, which then needs no ThreadLocal.
  private volatile @Nullable Peeker first;
  private final ThreadLocal<Peeker> others = ThreadLocal.withInitial(Peeker::new);

  /** Looks up one component. */
  protected ViewLookup(Store store) {
    super(store);
  }

  /** Points a cursor that {@link #at} made at another block. */
  protected abstract void aim(Cursor cursor, Block block);

  @Override
  public final @Nullable Object peek(long id) {
    int location = entities.locate(id);
    Block block = blockAt(location);
    Peeker peeker = first;
    if (peeker == null || peeker.thread != Thread.currentThread()) {
      peeker = peekerOfThisThread();
    }
    Cursor cursor = peeker.cursor;
    if (Assertions.enabled() && cursor != null) {
      // Each view is then a new one, so that the use of an old one can be noticed.
      cursor.row = -1;
      cursor = null;
    }
    if (block == null) {
      return null;
    }
    if (cursor == null) {
      peeker.cursor = (Cursor) at(block, Store.rowOf(location));
      return peeker.cursor;
    }
    aim(cursor, block);
    cursor.row = Store.rowOf(location);
    return cursor;
  }

  private Peeker peekerOfThisThread() {
    return first == null && claimFirst() ? Objects.requireNonNull(first) : others.get();
  }

  private synchronized boolean claimFirst() {
    boolean free = first == null;
    if (free) {
      first = new Peeker();
    }
    return free;
  }
}
