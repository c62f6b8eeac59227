package dev.colonnade.benchmarks.game;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** Full collections during set-up. */
public final class Heap {
  private static final String SHRINK_FLAG = "MaxHeapFreeRatio";

  private Heap() {}

  /** Collects without shrinking the heap, which would slow the libraries that allocate most. */
  public static void collect() {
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
