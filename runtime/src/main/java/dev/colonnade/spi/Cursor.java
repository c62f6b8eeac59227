package dev.colonnade.spi;

import dev.colonnade.internal.util.Assertions;
import org.jspecify.annotations.Nullable;

/** The base of a generated view of one row of a block. */
public abstract class Cursor {
  /** The row, or -1 once the call that the view was made for has returned. */
  public int row;

  /**
   * The block's marks, in a cursor that a loop moves. Once the JIT has dissolved the cursor this is
   * a local, so it can take the test for null out of the loop even when its profile does not rule
   * the other case out.
   */
  public @Nullable ChangeMarks marks;

  // A view outside a loop may live to see its block gain marks, when the component is first
  // indexed. Were this final, JDK 17 would allocate every view in a record row.
  private boolean asksBlock;

  /**
   * Makes a cursor for a loop to move. The block may be null if the loop sets it for each entity.
   */
  protected Cursor(@Nullable Block block) {
    this.row = -1;
    this.marks = Assertions.enabled() ? Ticket.issue(block) : marksOf(block);
    this.asksBlock = false;
  }

  /** Makes a view of one row. */
  protected Cursor(@Nullable Block block, int row) {
    this.row = row;
    this.marks = Assertions.enabled() ? Ticket.issue(block) : null;
    this.asksBlock = true;
  }

  /** The marks of a block, if there is one and it has any. */
  public static @Nullable ChangeMarks marksOf(@Nullable Block block) {
    return block == null ? null : block.marks;
  }

  /** The marks that a write through a cursor on this block must touch. */
  protected static @Nullable ChangeMarks marks(Cursor cursor, Block block) {
    return cursor.asksBlock ? block.marks : cursor.marks;
  }

  /** The row to read or write. Small enough to inline at a call that is rarely made. */
  protected static int row(Cursor cursor) {
    if (Assertions.enabled()) {
      check(cursor);
    }
    return cursor.row;
  }

  private static void check(Cursor cursor) {
    if (cursor.row < 0
        || (cursor.marks instanceof Ticket ticket && !ticket.scope.isOpen(ticket.token))) {
      throw new IllegalStateException(
          "This view is stale: the call or system that it was made for has ended, its lookup has peeked again, or the world's"
              + " structure has changed. Keep the Entity and look it up again, or keep a copy from get().");
    }
  }

  /** Under {@code -ea} it stands in for the marks, so that cursors need no field for it. */
  private record Ticket(ViewScope scope, long token, @Nullable ChangeMarks marks)
      implements ChangeMarks {
    static @Nullable ChangeMarks issue(@Nullable Block block) {
      return block == null || block.scope == null
          ? marksOf(block)
          : new Ticket(block.scope, block.scope.open(), block.marks);
    }

    @Override
    public void touch(int row) {
      if (marks != null) {
        marks.touch(row);
      }
    }
  }
}
