package dev.colonnade.internal.schedule.parallel;

import dev.colonnade.internal.schedule.CompiledSchedule;
import java.util.Arrays;

/**
 * A schedule as the executor sees it: a task per system, and whether its work is worth any worker.
 *
 * <p>Measured time decides only where work runs, which no result depends on.
 */
final class ParallelPlan {
  /** Waking a worker and waiting for it takes about this long. */
  static final long WORTH_A_WORKER_NANOS = 50_000;

  // Prime, so that work which comes every few steps is not always missed.
  private static final int STEPS_BETWEEN_SAMPLES = 31;

  final Task[] tasks;

  private boolean small;
  private int entityLimit;
  private int stepsToSample;

  ParallelPlan(CompiledSchedule schedule) {
    tasks = Arrays.stream(schedule.systems).map(Task::new).toArray(Task[]::new);
    int segmentStart = 0;
    for (Task task : tasks) {
      for (int earlier : task.system.after) {
        // A system that takes the world is run after its segment, not in it.
        if (earlier >= segmentStart && !task.system.takesWorld()) {
          tasks[earlier].successors.add(task.system.place);
          task.predecessors++;
        }
      }
      if (task.system.isBarrier()) {
        segmentStart = task.system.place + 1;
      }
    }
  }

  /** Whether the next step should stay on the calling thread. */
  boolean isSmall(int entities) {
    if (small && entities > entityLimit) {
      becomeLarge();
    }
    return small;
  }

  /** Whether the next small step should be timed. Timing each would cost a tiny world too much. */
  boolean wantsSample() {
    return --stepsToSample <= 0;
  }

  void smallStepTook(long nanos) {
    stepsToSample = STEPS_BETWEEN_SAMPLES;
    if (nanos > 2 * WORTH_A_WORKER_NANOS) {
      becomeLarge();
    }
  }

  void largeStepEnded(int entities) {
    long nanos = 0;
    for (Task task : tasks) {
      nanos += task.expectedNanos;
    }
    small = nanos < WORTH_A_WORKER_NANOS;
    entityLimit = (int) Math.min(Integer.MAX_VALUE, 2L * entities + 64);
    stepsToSample = STEPS_BETWEEN_SAMPLES;
  }

  private void becomeLarge() {
    small = false;
    for (Task task : tasks) {
      task.expectedNanos = Task.UNKNOWN_NANOS;
    }
  }
}
