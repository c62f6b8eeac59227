package dev.colonnade.benchmarks.game;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** Full collections during set-up. */
public final class Heap {
  private static final String SHRINK_FLAG = "MaxHeapFreeRatio";

  private static final int LARGE_WORLD = 10_000;

  private Heap() {}

  /**
   * Leaves a world's objects old, in order of allocation. A small one fits the cache in any order.
   */
  public static void settle(int entities) {
    if (entities >= LARGE_WORLD) {
      collect();
    }
  }

  /** Collects without shrinking the heap, which would slow the libraries that allocate most. */
  private static void collect() {
    HotSpotDiagnosticMXBean vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    String usual = vm.getVMOption(SHRINK_FLAG).getValue();
    vm.setVMOption(SHRINK_FLAG, "100");
    System.gc();
    vm.setVMOption(SHRINK_FLAG, usual);
  }

  /** The bytes that are reachable. */
  public static long liveBytes() {
    collect();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
