package dev.colonnade.internal.storage.aggregate;

import dev.colonnade.internal.change.WatchedComponent;
import dev.colonnade.internal.storage.ReportingMarks;
import dev.colonnade.spi.ChangeMarks;
import dev.colonnade.spi.Part;
import java.util.Objects;

/** When one watched component object was last changed and added. */
final class PartStamps implements ChangeMarks {
  private final WatchedComponent watched;
  long changed;
  long added;

  PartStamps(WatchedComponent watched, long changed, long added) {
    this.watched = watched;
    this.changed = changed;
    this.added = added;
  }

  static PartStamps of(Part part) {
    return (PartStamps) Objects.requireNonNull(ReportingMarks.stampsAmong(part.marks));
  }

  @Override
  public void touch(int row) {
    changed = Math.max(changed, watched.stamp);
  }
}
