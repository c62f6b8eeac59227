package dev.colonnade.spi;

import dev.colonnade.internal.util.Assertions;

/**
 * The base of a generated {@code @Row} interface, which reads the entity that it is at on demand.
 */
public abstract class RowCursor {
  /** The row in its chunk, or 0 for a game object. It is -1 once the iteration has moved on. */
  public int row;

  /** Starts at a row. */
  protected RowCursor(int row) {
    this.row = row;
  }

  /** The row to read. */
  public static int row(RowCursor cursor) {
    if (Assertions.enabled() && cursor.row < 0) {
      throw stale();
    }
    return cursor.row;
  }

  private static IllegalStateException stale() {
    return new IllegalStateException(
        "This row is stale: its iteration has moved on. Keep what its methods return, or get rows"
            + " that can be kept from stream() or single().");
  }
}
