package dev.colonnade.internal.state;

import dev.colonnade.internal.difference.FrozenState;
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
  public void freeze(FrozenState frozen) {
    SchedulerState state = scheduler.capture();
    frozen.addSchedulerField("", "alpha", state.alpha());
    for (SchedulerState.SystemState system : state.systems()) {
      frozen.addSchedulerField(system.name(), "enabled", system.enabled());
    }
    for (SchedulerState.ScheduleState schedule : state.schedules()) {
      frozen.addSchedulerField(schedule.name(), "tick", schedule.tick());
      frozen.addSchedulerField(schedule.name(), "elapsed", schedule.elapsed());
      frozen.addSchedulerField(schedule.name(), "pendingSteps", schedule.pendingSteps());
      for (SchedulerState.Timer timer : schedule.timers()) {
        String path = "timers[" + timer.system() + "]";
        frozen.addSchedulerField(schedule.name(), path + ".due", timer.due());
        frozen.addSchedulerField(schedule.name(), path + ".sinceRun", timer.sinceRun());
      }
    }
  }

  @Override
  public void trim() {
    scheduler.trim();
  }
}
