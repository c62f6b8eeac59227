package dev.colonnade;

import java.util.stream.Stream;

/**
 * The entities that match a {@code @Row}. Iterations may nest to any depth, and fail fast after a
 * structural change.
 *
 * <p>{@link #forEach} runs a loop that was generated for the row, and is the fastest way through.
 * There and in a {@code for} loop, a row that is an interface is valid only until the iteration
 * advances.
 *
 * @param <R> the row
 */
public interface Query<R> extends Iterable<R> {
  /** The rows, in iteration order. Each is a separate one, even if the row is an interface. */
  Stream<R> stream();

  /** The number of rows, without making any. */
  int count();

  /**
   * The only row.
   *
   * @throws IllegalStateException if there is none, or more than one
   */
  R single();
}
