package dev.colonnade.spi;

/** Makes the rows of a query. Each view in a row is a new one. */
public interface RowReader {
  /** The row of a matching entity on chunks. */
  Object fromChunk(int location, long entityId);

  /** The row of a matching game object. */
  Object fromObject(GameObject object);
}
