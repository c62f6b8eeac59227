package dev.colonnade.internal.storage.aggregate;

import dev.colonnade.internal.storage.ReportingMarks;
import dev.colonnade.spi.Part;
import java.util.Objects;
import java.util.function.IntConsumer;

/** Reports the writes to one component object of an indexed component. */
final class PartReports extends ReportingMarks {
  private final Part part;

  private PartReports(IntConsumer listener, Part part) {
    super(listener, part.marks);
    this.part = part;
  }

  static void install(IntConsumer listener, Part part) {
    part.marks = new PartReports(listener, part);
  }

  @Override
  protected int indexAt(int row) {
    return (int) Objects.requireNonNull(part.owner).id();
  }
}
