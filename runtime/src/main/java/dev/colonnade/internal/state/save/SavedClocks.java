package dev.colonnade.internal.state.save;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.schedule.SchedulerState;
import dev.colonnade.internal.schedule.SchedulerState.ScheduleState;
import dev.colonnade.internal.schedule.SchedulerState.SystemState;
import dev.colonnade.internal.state.save.model.SavedTime;
import dev.colonnade.internal.state.save.model.SavedWorld;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Carries time and switches between a scheduler's state and a file, matching them by name. */
final class SavedClocks {
  private SavedClocks() {}

  static SavedTime packTime(SchedulerState state) {
    return new SavedTime(
        state.alpha(), state.schedules().stream().map(SavedClocks::pack).collect(toReadOnlyList()));
  }

  static List<String> packSwitches(SchedulerState state) {
    List<String> labels = SavedLabels.ofSystems(state);
    return IntStream.range(0, labels.size())
        .filter(i -> !state.systems().get(i).enabled())
        .mapToObj(labels::get)
        .collect(toReadOnlyList());
  }

  /** The current state with the file's time and switches. What the file lacks starts afresh. */
  static SchedulerState unpack(SavedWorld saved, SchedulerState current, DataLosses losses) {
    Set<String> disabled = new LinkedHashSet<>(saved.disabled());
    Iterator<String> labels = SavedLabels.ofSystems(current).iterator();
    List<SystemState> systems = new ArrayList<>();
    for (SystemState system : current.systems()) {
      systems.add(
          new SystemState(system.name(), !disabled.remove(labels.next()), system.lastRun()));
    }
    disabled.forEach(
        label -> losses.add("the system " + label + ", which was switched off, no longer exists"));

    Map<String, SavedTime.Clock> clocks = new LinkedHashMap<>();
    saved.time().clocks().forEach(clock -> clocks.put(clock.schedule(), clock));
    List<ScheduleState> schedules = new ArrayList<>();
    for (ScheduleState schedule : current.schedules()) {
      SavedTime.Clock clock = clocks.remove(schedule.name());
      schedules.add(
          unpack(
              clock != null ? clock : new SavedTime.Clock(schedule.name(), 0, 0, 0, List.of()),
              schedule));
    }
    clocks.values().stream()
        .filter(clock -> clock.tick() > 0)
        .forEach(
            clock ->
                losses.add(
                    "the schedule " + clock.schedule() + ", which has run, no longer exists"));
    return new SchedulerState(current.stamp(), saved.time().alpha(), systems, schedules);
  }

  private static SavedTime.Clock pack(ScheduleState schedule) {
    Iterator<String> labels = timerLabels(schedule);
    List<SavedTime.Timer> timers = new ArrayList<>();
    for (SchedulerState.Timer timer : schedule.timers()) {
      String label = labels.next();
      if (timer.due() != 0 || timer.sinceRun() != 0) {
        timers.add(new SavedTime.Timer(label, timer.due(), timer.sinceRun()));
      }
    }
    return new SavedTime.Clock(
        schedule.name(), schedule.tick(), schedule.elapsed(), schedule.pendingSteps(), timers);
  }

  private static ScheduleState unpack(SavedTime.Clock clock, ScheduleState current) {
    Map<String, SavedTime.Timer> saved =
        clock.timers().stream().collect(Collectors.toMap(SavedTime.Timer::system, timer -> timer));
    Iterator<String> labels = timerLabels(current);
    List<SchedulerState.Timer> timers = new ArrayList<>();
    for (SchedulerState.Timer timer : current.timers()) {
      SavedTime.Timer found = saved.getOrDefault(labels.next(), new SavedTime.Timer("", 0, 0));
      timers.add(new SchedulerState.Timer(timer.system(), found.due(), found.sinceRun()));
    }
    return new ScheduleState(
        current.name(), clock.elapsed(), clock.tick(), clock.pendingSteps(), timers);
  }

  private static Iterator<String> timerLabels(ScheduleState schedule) {
    return SavedLabels.ofMethods(
            schedule.timers().stream().map(SchedulerState.Timer::system).collect(toReadOnlyList()))
        .iterator();
  }
}
