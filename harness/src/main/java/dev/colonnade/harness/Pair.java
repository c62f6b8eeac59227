package dev.colonnade.harness;

import dev.colonnade.harness.report.Estimate;
import java.util.Locale;

/** Both layouts' outcomes at one size. */
record Pair(int entities, Outcome chunks, Outcome aggregation) {
  Outcome of(Layout layout) {
    return layout == Layout.CHUNKS ? chunks : aggregation;
  }

  Estimate speedup() {
    return aggregation.nanosPerEntity().dividedBy(chunks.nanosPerEntity());
  }

  boolean agrees() {
    return chunks.checksum() == aggregation.checksum();
  }

  String size() {
    return String.format(Locale.ROOT, "%,d", entities);
  }

  String checksums() {
    return String.format(
        "Checksums at %s entities %s: %016x on chunks, %016x on aggregation.",
        size(), agrees() ? "agree" : "DIFFER", chunks.checksum(), aggregation.checksum());
  }
}
