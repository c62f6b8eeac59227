package dev.colonnade.internal.schedule.parallel;

import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.schedule.CompiledSchedule;
import dev.colonnade.internal.schedule.Dispatcher;
import dev.colonnade.internal.schedule.ScheduledSystem;
import dev.colonnade.internal.schedule.Step;
import dev.colonnade.internal.schedule.Stepper;
import dev.colonnade.internal.util.StackReserve;
import java.util.HashMap;
import java.util.Map;

/**
 * Overlaps the systems of a step on several threads, unless the step is too small to gain by it.
 */
public final class ParallelDispatcher implements Dispatcher {
  private final EntityTable entities;
  private final StructureVersion structure;
  private final Executor executor;
  private final Map<CompiledSchedule, ParallelPlan> plans = new HashMap<>();

  public ParallelDispatcher(
      String worldName,
      int threads,
      AccessGuard guard,
      EntityTable entities,
      StructureVersion structure) {
    this.entities = entities;
    this.structure = structure;
    executor = new Executor(worldName, threads, guard);
  }

  @Override
  public void dispatch(CompiledSchedule schedule, Step step, Stepper stepper) {
    ParallelPlan plan = plans.computeIfAbsent(schedule, ParallelPlan::new);
    if (!plan.isSmall(entities.aliveCount())) {
      StackReserve.CHANGES.require();
      runOverlapping(plan.tasks, step, stepper);
      plan.largeStepEnded(entities.aliveCount());
    } else if (plan.wantsSample()) {
      long start = System.nanoTime();
      stepper.runInOrder(schedule, step);
      plan.smallStepTook(System.nanoTime() - start);
    } else {
      stepper.runInOrder(schedule, step);
    }
  }

  @Override
  public void start() {
    executor.start();
  }

  @Override
  public void close() {
    executor.close();
  }

  // The executor takes one segment at a time, which ends with a barrier or with the schedule.
  private void runOverlapping(Task[] tasks, Step step, Stepper stepper) {
    int from = 0;
    for (int place = 0; place < tasks.length; place++) {
      ScheduledSystem system = tasks[place].system;
      if (system.isBarrier() || place == tasks.length - 1) {
        structure.nextRun(true);
        executor.run(tasks, from, system.takesWorld() ? place : place + 1, step);
        if (system.takesWorld()) {
          tasks[place].expectedNanos = 0;
          stepper.runSystem(system, step);
        }
        stepper.applyCommands(system, step);
        from = place + 1;
      }
    }
  }
}
