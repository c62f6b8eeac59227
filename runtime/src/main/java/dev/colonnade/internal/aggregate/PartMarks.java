package dev.colonnade.internal.aggregate;

import dev.colonnade.internal.storage.Slot;
import dev.colonnade.spi.ChangeMarks;
import dev.colonnade.spi.Part;
import java.util.Objects;

/** When one watched component object was last changed and added. */
final class PartMarks implements ChangeMarks {
  private final Slot slot;
  long changed;
  long added;

  PartMarks(Slot slot, long changed, long added) {
    this.slot = slot;
    this.changed = changed;
    this.added = added;
  }

  static PartMarks of(Part part) {
    return (PartMarks) Objects.requireNonNull(part.marks);
  }

  @Override
  public void touch(int row) {
    changed = Math.max(changed, slot.stamp);
  }
}
