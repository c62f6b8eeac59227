package dev.colonnade.spi;

import org.jspecify.annotations.Nullable;

/**
 * One component's arrays in one chunk. A generated subclass has a typed field per column, and is
 * the {@code …Columns}.
 */
public class Block {
  /** Null unless a system watches the component, or it is indexed. */
  public @Nullable ChangeMarks marks;

  /** What views of this block are checked against; null in a block that belongs to no chunk. */
  public @Nullable ViewScope scope;

  /** For a sparse component, a bit for each row that has it. Null if every row has it. */
  public long @Nullable [] holders;

  /** Makes a block without columns. */
  public Block() {}

  /** Whether there is a block, and a row of it has the component. */
  public static boolean has(@Nullable Block block, int row) {
    return block != null && (block.holders == null || (block.holders[row >>> 6] & 1L << row) != 0);
  }
}
