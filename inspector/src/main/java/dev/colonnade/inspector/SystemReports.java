package dev.colonnade.inspector;

import dev.colonnade.Entity;
import dev.colonnade.internal.inspect.InspectionPort;
import dev.colonnade.internal.schedule.ScheduleControl;
import dev.colonnade.internal.schedule.ScheduleControl.Member;
import dev.colonnade.internal.schedule.ScheduleControl.Outline;
import dev.colonnade.internal.schedule.ScheduleControl.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Describes the schedules and their systems to the page. */
final class SystemReports {
  private final ScheduleControl schedules;
  private final Playback playback;
  private final Timings timings;

  /** Where a schedule stands. */
  record ScheduleStatus(String name, boolean paused, String tick, double stepsPerSecond) {}

  /** A schedule's systems, in order. */
  record Plan(double periodSeconds, List<SystemRow> systems) {}

  /** A system, with the places of those that it waits for, and why. */
  record SystemRow(
      int number,
      String name,
      boolean enabled,
      List<Integer> after,
      List<String> reasons,
      Timings.Series series) {}

  /** A system visits an entity if there are no obstacles, once its provisos are met. */
  record Visit(String schedule, String system, List<String> obstacles, List<String> provisos) {}

  SystemReports(InspectionPort port, Playback playback, Timings timings) {
    schedules = port.schedules();
    this.playback = playback;
    this.timings = timings;
  }

  List<ScheduleStatus> statuses() {
    return IntStream.range(0, schedules.outlines().size())
        .mapToObj(
            i ->
                new ScheduleStatus(
                    schedules.outlines().get(i).name(),
                    playback.isPaused(i),
                    Long.toString(schedules.tick(i)),
                    timings.stepsPerSecond(i)))
        .toList();
  }

  Plan plan(int schedule) {
    List<SystemRow> rows = new ArrayList<>();
    for (Member system : schedules.outlines().get(schedule).systems()) {
      rows.add(
          new SystemRow(
              system.number(),
              system.name(),
              schedules.isEnabled(system.number()),
              system.after(),
              system.reasons(),
              timings.series(schedule, rows.size())));
    }
    return new Plan(Timings.BUCKET_SECONDS, rows);
  }

  /** It leaves out the systems that run once and visit no entity at all. */
  List<Visit> visits(Entity entity) {
    List<Visit> visits = new ArrayList<>();
    for (Outline schedule : schedules.outlines()) {
      for (Member system : schedule.systems()) {
        Verdict verdict = schedules.explain(system.number(), entity);
        if (verdict.iterates()) {
          visits.add(
              new Visit(schedule.name(), system.name(), verdict.obstacles(), verdict.provisos()));
        }
      }
    }
    return visits;
  }
}
