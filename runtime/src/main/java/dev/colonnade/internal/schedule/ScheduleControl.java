package dev.colonnade.internal.schedule;

import dev.colonnade.Entity;
import dev.colonnade.spi.SchedulePlan;
import dev.colonnade.spi.SystemKind;
import java.util.ArrayList;
import java.util.List;

/**
 * The schedules of a world as an inspector sees and drives them. Schedules and systems are numbered
 * as in {@link SchedulerState}.
 */
public final class ScheduleControl {
  /** How many numbers {@link #readMeters} writes for each system. */
  public static final int METER_WIDTH = 3;

  private final Scheduler scheduler;
  private final CompiledSchedule[] schedules;
  private final List<BoundSystem> systems;
  private final Explainer explainer;
  private final List<Outline> outlines = new ArrayList<>();

  /** A schedule, with its systems in order. */
  public record Outline(String name, List<Member> systems) {}

  /** A system, with the places of those that it waits for, and the reason for each if known. */
  public record Member(int number, String name, List<Integer> after, List<String> reasons) {}

  /** What keeps a system from an entity, or else what must happen before it visits. */
  public record Verdict(boolean iterates, List<String> obstacles, List<String> provisos) {}

  ScheduleControl(
      Scheduler scheduler,
      List<SchedulePlan> plans,
      CompiledSchedule[] schedules,
      List<BoundSystem> systems,
      Explainer explainer) {
    this.scheduler = scheduler;
    this.schedules = schedules;
    this.systems = systems;
    this.explainer = explainer;
    for (int i = 0; i < schedules.length; i++) {
      List<Member> members = new ArrayList<>();
      for (ScheduledSystem system : schedules[i].systems) {
        members.add(
            new Member(
                systems.indexOf(system.bound),
                system.name(),
                system.after,
                plans.get(i).entries().get(system.place).reasons()));
      }
      outlines.add(new Outline(schedules[i].name, members));
    }
  }

  public List<Outline> outlines() {
    return outlines;
  }

  public int systemCount() {
    return systems.size();
  }

  /** The number of a schedule's last step. */
  public long tick(int schedule) {
    return schedules[schedule].tick;
  }

  public boolean isEnabled(int system) {
    return systems.get(system).isEnabled();
  }

  public void setEnabled(int system, boolean enabled) {
    scheduler.setEnabled(system, enabled);
  }

  public Verdict explain(int system, Entity entity) {
    BoundSystem bound = systems.get(system);
    return new Verdict(
        bound.kind != SystemKind.ONCE,
        explainer.obstacles(bound, entity),
        explainer.provisos(bound));
  }

  /** Writes the total runs, entities and nanoseconds of each system of a schedule, in order. */
  public void readMeters(int schedule, long[] into) {
    for (ScheduledSystem system : schedules[schedule].systems) {
      system.bound.meter.read(into, system.place * METER_WIDTH);
    }
  }

  /** Runs one step, even if the gate holds the schedule. A fixed schedule ignores the delta. */
  public void step(int schedule, float delta) {
    scheduler.replayStep(schedule, delta);
  }

  public void attach(StepGate gate) {
    StepGate other = scheduler.gate();
    if (other != null && !other.isClosed()) {
      throw new IllegalStateException(
          "This world has an inspector already. Open its uri() again, or close it first.");
    }
    scheduler.setGate(gate);
  }

  public void detach() {
    scheduler.setGate(null);
  }
}
