package dev.colonnade.internal.state;

import dev.colonnade.internal.schedule.Scheduler;
import dev.colonnade.internal.schedule.SchedulerState;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The clocks of the schedules, the systems' timers and switches, and the change clock. */
public record TimeState(Scheduler scheduler) implements State<SchedulerState> {
  @Override
  public Supplier<SchedulerState> prepareCapture(@Nullable SchedulerState reuse) {
    return scheduler::capture;
  }

  @Override
  public Runnable prepareRestore(SchedulerState image) {
    return () -> scheduler.restore(image);
  }

  @Override
  public void trim() {
    scheduler.trim();
  }
}
