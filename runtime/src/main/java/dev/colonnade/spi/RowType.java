package dev.colonnade.spi;

import java.util.function.Function;

/**
 * A {@code @Row} record or interface.
 *
 * @param type the user's type
 * @param reader declares its terms in one world, and makes its rows there
 */
public record RowType(Class<?> type, Function<Terms, RowReader> reader) {}
