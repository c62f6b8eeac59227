package dev.colonnade.internal.schedule;

import dev.colonnade.Time;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.event.Events;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.mutation.BulkChanges;
import dev.colonnade.internal.mutation.CommandBuffer;
import dev.colonnade.internal.mutation.CommandRunner;
import dev.colonnade.internal.mutation.Mutations;

/** Runs one step: the systems with their commands, then one-frame removals, then late commands. */
public final class Stepper {
  private final AccessGuard guard;
  private final ChangeClock clock;
  private final StructureVersion structure;
  private final Events events;
  private final Mutations mutations;
  private final BulkChanges bulk;
  private final CommandRunner runner;

  // What systems are given as their Commands. Those that take it never overlap.
  private final CommandBuffer commands;

  /** Whether systems are being timed for {@code stats()}. */
  boolean measuring;

  /** Whether they are being timed for a {@link StepGate}. */
  boolean gated;

  public Stepper(
      AccessGuard guard,
      ChangeClock clock,
      StructureVersion structure,
      Events events,
      Mutations mutations,
      BulkChanges bulk,
      CommandRunner runner,
      CommandBuffer commands) {
    this.guard = guard;
    this.clock = clock;
    this.structure = structure;
    this.events = events;
    this.mutations = mutations;
    this.bulk = bulk;
    this.runner = runner;
    this.commands = commands;
  }

  /** With {@code forced}, switches, conditions and intervals are ignored. */
  void step(CompiledSchedule schedule, Time time, boolean forced, Dispatcher dispatcher) {
    Step step =
        new Step(time, clock.now(), measuring || gated || FlightRecording.isRecording(), forced);
    clock.updateSeenByAll();
    mutations.compact();
    events.beginStep();
    guard.beginStep();
    try {
      runToEnd(schedule, step, dispatcher);
    } catch (Throwable failure) {
      throw runner.abort(failure);
    } finally {
      guard.endStep();
    }
    runner.finish();
  }

  /** Runs each system on this thread, and applies its commands before the next. */
  public void runInOrder(CompiledSchedule schedule, Step step) {
    for (ScheduledSystem system : schedule.systems) {
      runSystem(system, step);
      applyCommands(system, step);
    }
  }

  /** Gives a system its turn on this thread. If it throws, the turn is taken back. */
  public void runSystem(ScheduledSystem system, Step step) {
    try {
      guard.setRunning(system);
      Time time = system.admit(step);
      if (time == null) {
        return;
      }
      structure.nextRun(true);
      if (system.takesWorld()) {
        clock.set(system.stamp(step) + 1, system.stamp(step));
        guard.setLocked(false);
      }
      int visited = 0;
      try {
        system.open(step, time);
        visited = system.runAll();
      } finally {
        guard.setLocked(true);
        system.close(step, visited);
      }
    } catch (Throwable failure) {
      system.rewind();
      throw failure;
    }
  }

  /** Applies what a system has commanded, and closes the gaps that its changes left. */
  public void applyCommands(ScheduledSystem system, Step step) {
    if (commands.isEmpty() && !system.takesWorld()) {
      return;
    }
    long start = step.metered() ? System.nanoTime() : 0;
    clock.set(system.stamp(step) + 1);
    runner.apply(commands);
    mutations.compact();
    if (step.metered()) {
      system.bound.meter.addNanos(System.nanoTime() - start);
    }
    runner.finish();
  }

  void trim() {
    commands.trim();
    runner.trim();
  }

  private void runToEnd(CompiledSchedule schedule, Step step, Dispatcher dispatcher) {
    try {
      runSystems(schedule, step, dispatcher);
      for (CompiledSchedule.OneFrame oneFrame : schedule.oneFrames) {
        bulk.remove(oneFrame.holders(), oneFrame.component());
      }
      dispatcher.applyLateCommands(schedule, runner);
    } catch (Throwable failure) {
      commands.discard();
      for (ScheduledSystem system : schedule.systems) {
        system.bound.endStep(null);
      }
      throw failure;
    } finally {
      events.endStep(schedule.usedEvents);
      mutations.compact();
    }
  }

  private void runSystems(CompiledSchedule schedule, Step step, Dispatcher dispatcher) {
    try {
      dispatcher.dispatch(schedule, step, this);
    } finally {
      structure.nextRun(false);
      guard.setRunning(null);
      clock.set(step.stamp() + 2L * schedule.systems.length + 2);
    }
  }
}
