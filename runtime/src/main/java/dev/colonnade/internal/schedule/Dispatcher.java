package dev.colonnade.internal.schedule;

/** Decides on which threads the systems of a step run. */
public interface Dispatcher {
  /** Runs every system on the thread that calls the schedule. */
  Dispatcher CALLING_THREAD = (schedule, step, stepper) -> stepper.runInOrder(schedule, step);

  /** Runs the systems and applies their commands, with the result of {@link Stepper#runInOrder}. */
  void dispatch(CompiledSchedule schedule, Step step, Stepper stepper);

  /** Starts any threads, once nothing can make the build of the world fail. */
  default void start() {}

  default void close() {}
}
