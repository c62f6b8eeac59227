package dev.colonnade.spi;

import java.util.function.Function;

/**
 * A {@code @Row} record or interface.
 *
 * @param type the user's type
 * @param fingerprint a hash of what it reads, writes and matches, on which worlds' plans rest
 * @param reader declares its terms in one world, and makes its rows there
 * @param chunkedOnly whether it has no code for the aggregation layout
 */
public record RowType(
    Class<?> type, long fingerprint, Function<Terms, RowReader> reader, boolean chunkedOnly) {
  /** {@code version} is the {@link Version} that the caller was written for. */
  public RowType(
      int version,
      Class<?> type,
      long fingerprint,
      Function<Terms, RowReader> reader,
      boolean chunkedOnly) {
    this(type, fingerprint, reader, chunkedOnly);
    Version.check(version, type.getSimpleName());
  }

  /** Code for version 1 calls this, and is told to recompile. */
  public RowType(Class<?> type, Function<Terms, RowReader> reader) {
    this(1, type, 0, reader, false);
  }
}
