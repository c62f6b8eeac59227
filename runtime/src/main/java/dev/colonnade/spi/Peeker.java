package dev.colonnade.spi;

import org.jspecify.annotations.Nullable;

/** The cursor that one thread reuses in one {@link ViewLookup}. */
final class Peeker {
  final Thread thread = Thread.currentThread();
  @Nullable Cursor cursor;
}
