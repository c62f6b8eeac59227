package dev.colonnade.internal.schedule;

import dev.colonnade.internal.mutation.CommandRunner;

/** Decides on which threads the systems of a step run. */
public interface Dispatcher {
  /** Runs every system on the thread that calls the schedule. */
  Dispatcher CALLING_THREAD = (schedule, step, stepper) -> stepper.runInOrder(schedule, step);

  /** Runs the systems and applies their commands, with the result of {@link Stepper#runInOrder}. */
  void dispatch(CompiledSchedule schedule, Step step, Stepper stepper);

  /** Applies the late commands of a step, in the order of its systems. */
  default void applyLateCommands(CompiledSchedule schedule, CommandRunner runner) {
    for (ScheduledSystem system : schedule.systems) {
      system.bound.endStep(runner);
    }
  }

  /** Starts any threads, once nothing can make the build of the world fail. */
  default void start() {}

  default void close() {}
}
