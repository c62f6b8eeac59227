package dev.colonnade.spi;

import org.jspecify.annotations.Nullable;

/**
 * One component's arrays in one chunk. A generated subclass has a typed field per column, and is
 * the {@code …Columns}.
 */
public class Block {
  /** Null unless a system watches the component. */
  public @Nullable ChangeMarks marks;

  /** What views of this block are checked against; null in a block that belongs to no chunk. */
  public @Nullable ViewScope scope;

  /** Makes a block without columns. */
  public Block() {}
}
