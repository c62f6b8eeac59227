package dev.colonnade.inspector;

import java.time.Duration;

/**
 * The limits that a test must shrink in order to reach them.
 *
 * @param requestTime after which a request's connection is closed
 * @param historyBytes the memory that the kept steps may take
 */
record Limits(Duration requestTime, long historyBytes) {
  static final Limits STANDARD =
      new Limits(Duration.ofSeconds(30), Runtime.getRuntime().maxMemory() / 4);
}
