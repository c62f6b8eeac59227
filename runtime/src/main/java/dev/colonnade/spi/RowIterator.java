package dev.colonnade.spi;

import dev.colonnade.internal.util.Assertions;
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
  private int end;
  private @Nullable RowCursor lastCursor;

  /** Starts before the first match. */
  protected RowIterator(Matches matches) {
    this.matches = matches;
  }

  /** Is told the chunk of each run of entities before the first of them, on the chunked layout. */
  protected void enter(int chunk) {}

  /** The row of the entity at a location. */
  protected abstract T at(int location);

  @Override
  public final boolean hasNext() {
    matches.checkUnchanged();
    return location != end || nextRun();
  }

  @Override
  public final T next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }

    T row = at(location++);
    if (Assertions.enabled()) {
      expireLastCursor(row instanceof RowCursor cursor ? cursor : null);
    }
    return row;
  }

  private boolean nextRun() {
    location = matches.nextRun();
    end = location < 0 ? location : location + matches.runLength();
    if (location != end) {
      enter(Store.chunkOf(location));
    } else if (Assertions.enabled()) {
      expireLastCursor(null);
    }
    return location != end;
  }

  private void expireLastCursor(@Nullable RowCursor successor) {
    if (lastCursor != null) {
      lastCursor.row = -1;
    }
    lastCursor = successor;
  }
}
