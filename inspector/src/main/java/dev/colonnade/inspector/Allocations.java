package dev.colonnade.inspector;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts what a thread allocates, which bounds the size of whatever it has just copied. */
final class Allocations {
  private Allocations() {}

  /** The bytes so far. The count stands still where the JVM keeps none, as on a virtual thread. */
  static long ofThisThread() {
    return ManagementFactory.getThreadMXBean() instanceof ThreadMXBean threads
            && threads.isThreadAllocatedMemorySupported()
        ? threads.getCurrentThreadAllocatedBytes()
        : 0;
  }
}
