package dev.colonnade;

/**
 * The rows that a {@code @ForEachChunk} system is working on. It is valid for that call. The arrays
 * of the columns beside it may be longer than {@link #size()}.
 */
public interface Chunk {
  /** The number of rows, at least one. */
  int size();

  /** The entity in a row. */
  Entity entity(int row);

  /** The number of matching rows before this chunk: its place in an array that holds them all. */
  int offset();
}
