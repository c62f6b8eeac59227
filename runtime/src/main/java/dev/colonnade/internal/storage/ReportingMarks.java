package dev.colonnade.internal.storage;

import dev.colonnade.spi.ChangeMarks;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The marks of an indexed component. They report each write, and pass it on to any stamps. */
public abstract class ReportingMarks implements ChangeMarks {
  protected final IntConsumer listener;
  private final @Nullable ChangeMarks stamps;

  protected ReportingMarks(IntConsumer listener, @Nullable ChangeMarks marks) {
    this.listener = listener;
    this.stamps = stampsAmong(marks);
  }

  /** The change stamps that some marks are or wrap; null if nothing watches the component. */
  public static @Nullable ChangeMarks stampsAmong(@Nullable ChangeMarks marks) {
    return marks instanceof ReportingMarks reporting ? reporting.stamps : marks;
  }

  @Override
  public final void touch(int row) {
    listener.accept(indexAt(row));
    if (stamps != null) {
      stamps.touch(row);
    }
  }

  /** The index of the entity in a row. */
  protected abstract int indexAt(int row);
}
