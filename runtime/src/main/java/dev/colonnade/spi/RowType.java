package dev.colonnade.spi;

import java.util.function.Function;

/**
 * A {@code @Row} record or interface.
 *
 * @param type the user's type
 * @param reader declares its terms in one world, and makes its rows there
 * @param chunkedOnly whether it has no code for the aggregation layout
 */
public record RowType(Class<?> type, Function<Terms, RowReader> reader, boolean chunkedOnly) {
  /** A row for both layouts. */
  public RowType(Class<?> type, Function<Terms, RowReader> reader) {
    this(type, reader, false);
  }
}
