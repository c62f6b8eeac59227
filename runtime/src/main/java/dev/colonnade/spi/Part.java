package dev.colonnade.spi;

import org.jspecify.annotations.Nullable;

/**
 * A component object of the aggregation layout. It knows its type, through that its family, and its
 * owner.
 */
public abstract class Part {
  /** Null only in a detached view. */
  public @Nullable Store type;

  /** Null only in a detached view. */
  public @Nullable GameObject owner;

  /** Null unless a system watches the component, or it is indexed. */
  public @Nullable ChangeMarks marks;

  /** Makes a detached part. */
  protected Part() {}
}
