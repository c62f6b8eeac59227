package dev.colonnade.internal.schedule;

import dev.colonnade.Time;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.storage.Storage;
import org.jspecify.annotations.Nullable;

/** Runs one step: the systems with their commands, then one-frame removals, then late commands. */
final class Stepper {
  private final Services services;
  private final AccessGuard guard;
  private final ChangeClock clock;
  private final StructureVersion structure;
  private final Storage storage;
  private final @Nullable Executor executor;

  /** Whether systems are being timed for {@code stats()}. */
  boolean measuring;

  Stepper(Services services, @Nullable Executor executor) {
    this.services = services;
    this.guard = services.context().guard();
    this.clock = services.context().clock();
    this.structure = services.context().structure();
    this.storage = services.context().storage();
    this.executor = executor;
  }

  /** With {@code forced}, switches, conditions and intervals are ignored. */
  void step(CompiledSchedule table, Time time, boolean forced) {
    Step step = new Step(time, clock.now(), measuring || FlightRecording.isRecording());
    clock.updateSeenByAll();
    storage.compact();
    services.events().beginStep();
    guard.beginStep();
    boolean finished = false;
    try {
      runSystems(table, step, forced);
      finished = true;
    } finally {
      structure.nextRun(false);
      guard.setRunning(null);
      clock.set(step.stamp() + 2L * table.entries.length + 2);
      end(table, finished);
    }
    services.runner().finish();
  }

  private void end(CompiledSchedule table, boolean finished) {
    try {
      if (finished) {
        for (CompiledSchedule.OneFrame oneFrame : table.oneFrames) {
          services.bulk().remove(oneFrame.holders(), oneFrame.component());
        }
      } else {
        services.commands().discard();
      }
      for (ScheduledSystem entry : table.entries) {
        entry.system.endStep(finished);
      }
    } finally {
      storage.compact();
      services.events().endStep(table.usedEvents);
      guard.endStep();
    }
  }

  private void runSystems(CompiledSchedule table, Step step, boolean forced) {
    ParallelPlan plan = table.parallelPlan;
    if (plan == null || executor == null) {
      runInOrder(table, step, forced);
    } else if (!plan.isSmall(services.context().entities().aliveCount())) {
      runOverlapping(plan, executor, step);
    } else if (plan.wantsSample()) {
      long start = System.nanoTime();
      runInOrder(table, step, forced);
      plan.smallStepTook(System.nanoTime() - start);
    } else {
      runInOrder(table, step, forced);
    }
  }

  private void runInOrder(CompiledSchedule table, Step step, boolean forced) {
    for (ScheduledSystem entry : table.entries) {
      complete(entry, step, forced ? Turn.FORCED : Turn.OFFERED);
    }
  }

  private void runOverlapping(ParallelPlan plan, Executor threads, Step step) {
    Task[] tasks = plan.tasks;
    int from = 0;
    for (int place = 0; place < tasks.length; place++) {
      ScheduledSystem entry = tasks[place].entry;
      boolean alone = entry.system.wiring.usesWorld;
      if (entry.system.isBarrier() || place == tasks.length - 1) {
        structure.nextRun(true);
        threads.run(tasks, from, alone ? place : place + 1, step);
        if (alone) {
          tasks[place].expectedNanos = 0;
        }
        complete(entry, step, alone ? Turn.OFFERED : Turn.TAKEN);
        from = place + 1;
      }
    }
    plan.largeStepEnded(services.context().entities().aliveCount());
  }

  /**
   * Runs a system on this thread, unless its turn is taken, and applies its commands.
   *
   * <p>This is one method so that HotSpot never inlines it (see {@code InliningTest}). Otherwise a
   * world with one hot system is inlined from the user's call down, the depth limit is reached
   * inside the system, and its views and records are allocated.
   */
  private void complete(ScheduledSystem entry, Step step, Turn turn) {
    BoundSystem system = entry.system;
    long stamp = entry.stamp(step.stamp());
    if (turn != Turn.TAKEN) {
      entry.mark();
      try {
        guard.setRunning(entry);
        Time time = turn == Turn.FORCED ? step.time() : entry.admit(step.time());
        if (time != null) {
          structure.nextRun(true);
          if (step.metered()) {
            system.meter.start();
          }
          if (system.wiring.usesWorld) {
            clock.set(stamp + 1, stamp);
            guard.setLocked(false);
          }
          int visited = 0;
          try {
            system.open(time, stamp);
            visited = system.loop().runAll(system.context(0));
          } finally {
            guard.setLocked(true);
            system.close(stamp);
            if (step.metered()) {
              system.meter.stop(visited);
            }
          }
        }
      } catch (Throwable failure) {
        entry.rewind();
        throw failure;
      }
    }
    if (services.commands().isEmpty() && !system.wiring.usesWorld) {
      return;
    }
    long start = step.metered() ? System.nanoTime() : 0;
    clock.set(stamp + 1);
    services.runner().apply(services.commands());
    storage.compact();
    if (step.metered()) {
      system.meter.addNanos(System.nanoTime() - start);
    }
    services.runner().finish();
  }

  private enum Turn {
    /** It runs if its switch, condition and interval allow. */
    OFFERED,
    FORCED,
    /** The executor has run it. */
    TAKEN
  }
}
