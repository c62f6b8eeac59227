package dev.colonnade.spi;

import java.util.function.Consumer;

/**
 * Makes the rows of a query. Each row type has loops of its own, so that the JIT can inline them.
 */
public interface RowReader {
  /** A row on chunks that can be kept: its entity and copies are fixed, and its views are new. */
  Object fromChunk(Matches matches, int chunk, int row);

  /**
   * Passes on the rows of a range of one chunk. An interface row is one cursor that moves along.
   */
  void forEach(Matches matches, int chunk, int from, int to, Consumer<Object> action);

  /** Iterates on chunks. An interface row is valid until the next is asked for. */
  RowIterator<Object> iterator(Matches matches);

  /** As {@link #fromChunk}, for a game object. A {@link ChunkedOnly} row is never asked. */
  default Object fromObject(GameObject object) {
    throw new UnsupportedOperationException("This row has no code for the aggregation layout.");
  }

  /** The row of a game object during an iteration. */
  default Object cursorAt(GameObject object) {
    return fromObject(object);
  }
}
