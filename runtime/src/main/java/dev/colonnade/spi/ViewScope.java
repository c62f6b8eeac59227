package dev.colonnade.spi;

/** Tells, under {@code -ea}, whether a view has outlived its system or a structural change. */
public interface ViewScope {
  /** A token for a view that is made now. */
  long open();

  /** Whether a view with that token may still be used. */
  boolean isOpen(long token);
}
