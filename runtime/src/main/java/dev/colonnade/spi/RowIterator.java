package dev.colonnade.spi;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * Walks the matches of a query or selection, and fails fast after a structural change.
 *
 * @param <T> what it makes of each entity
 */
public abstract class RowIterator<T> implements Iterator<T> {
  private final Matches matches;
  private int location;
  private int leftInRun;
  private @Nullable RowCursor lastCursor;

  /** Starts before the first match. */
  protected RowIterator(Matches matches) {
    this.matches = matches;
  }

  /** The row of the entity at a location. */
  protected abstract T at(int location);

  @Override
  public final boolean hasNext() {
    matches.checkUnchanged();
    return leftInRun > 0 || nextRun();
  }

  @Override
  public final T next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    leftInRun--;
    T row = at(location++);
    if (Cursor.CHECKED) {
      expireLastCursor(row instanceof RowCursor cursor ? cursor : null);
    }
    return row;
  }

  private boolean nextRun() {
    location = matches.nextRun();
    leftInRun = location < 0 ? 0 : matches.runLength();
    if (Cursor.CHECKED && leftInRun == 0) {
      expireLastCursor(null);
    }
    return leftInRun > 0;
  }

  private void expireLastCursor(@Nullable RowCursor successor) {
    if (lastCursor != null) {
      lastCursor.row = -1;
    }
    lastCursor = successor;
  }
}
