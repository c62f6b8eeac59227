package dev.colonnade;

import java.util.stream.Stream;

/**
 * The entities that match a {@code @Row} record. Iterations may nest to any depth, and fail fast
 * after a structural change.
 *
 * @param <R> the row
 */
public interface Query<R> extends Iterable<R> {
  /** The rows, in iteration order. */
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
