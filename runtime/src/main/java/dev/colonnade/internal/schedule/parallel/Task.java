package dev.colonnade.internal.schedule.parallel;

import dev.colonnade.internal.schedule.ScheduledSystem;
import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One system on its way through the executor. The executor's lock guards the fields that change.
 */
final class Task {
  /** What a system that has not been measured is taken to cost: enough to deserve workers. */
  static final long UNKNOWN_NANOS = 1_000_000;

  private static final int SLICES_PER_THREAD = 16;
  private static final long LEAST_SLICE_NANOS = 20_000;

  final ScheduledSystem system;

  /** The places of the tasks, up to the next barrier, that wait for this one. */
  final IntList successors = new IntList();

  int predecessors;
  long expectedNanos = UNKNOWN_NANOS;

  int waitingFor;

  /** Where its slices begin and end; empty until it has been started and split. */
  final IntList cuts = new IntList();

  int slicesClaimed;
  int slicesDone;
  int visited;
  long nanos;
  boolean marked;
  boolean opened;
  @Nullable Throwable failure;
  int failedSlice;

  // Pieces add to it without the executor's lock, so the task's own monitor guards it.
  private final List<Deferred> deferred = new ArrayList<>();

  Task(ScheduledSystem system) {
    this.system = system;
  }

  void reset() {
    waitingFor = predecessors;
    cuts.clear();
    slicesClaimed = 0;
    slicesDone = 0;
    visited = 0;
    nanos = 0;
    marked = false;
    opened = false;
    failure = null;
  }

  int slices() {
    return Math.max(0, cuts.size() - 1);
  }

  boolean isHeavy() {
    return expectedNanos >= ParallelPlan.WORTH_A_WORKER_NANOS;
  }

  /**
   * Decides the cuts of the prepared work. There are many slices, so that threads finish together.
   */
  void cut(int units, int threads) {
    long wanted =
        Math.min(
            Math.min(units, (long) threads * SLICES_PER_THREAD), expectedNanos / LEAST_SLICE_NANOS);
    cuts.add(0);
    for (int i = 1; i < wanted; i++) {
      int cut = system.loop().cutAtOrBefore((int) ((long) units * i / wanted));
      if (cut > cuts.get(cuts.size() - 1)) {
        cuts.add(cut);
      }
    }
    cuts.add(units);
  }

  /** Keeps the failure that comes first in iteration order. */
  void fail(int slice, Throwable thrown) {
    if (failure == null || slice < failedSlice) {
      failure = thrown;
      failedSlice = slice;
    }
  }

  synchronized void defer(int slice, Runnable action) {
    deferred.add(new Deferred(slice, action));
  }

  /**
   * Runs what its pieces deferred in iteration order, up to any failure, if one thread would have
   * {@code reached} the system. The rest is dropped.
   */
  synchronized void runDeferred(boolean reached) {
    if (deferred.isEmpty()) {
      return;
    }
    List<Deferred> inOrder = new ArrayList<>(deferred);
    deferred.clear();
    inOrder.sort(Comparator.comparingInt(Deferred::slice));
    for (Deferred each : inOrder) {
      if (reached && (failure == null || each.slice <= failedSlice)) {
        each.action.run();
      }
    }
  }

  /** Expectations rise at once and fall slowly, so that uneven work keeps its workers. */
  void learn() {
    expectedNanos = Math.max(nanos, expectedNanos - expectedNanos / 8);
  }

  private record Deferred(int slice, Runnable action) {}
}
