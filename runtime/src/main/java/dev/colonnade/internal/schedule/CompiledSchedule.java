package dev.colonnade.internal.schedule;

import dev.colonnade.Time;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.StackReserve;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One schedule of a world: its systems and its clock. */
public final class CompiledSchedule {
  /** How many calls of a schedule are taken to reach code that has never run. */
  private static final int EARLY_CALLS = 64;

  public final ScheduledSystem[] systems;

  final String name;

  /** Whether all its systems stay on the calling thread. */
  final boolean mainThread;

  /** The one-frame components that its systems name, each with the entities that have it. */
  final OneFrame[] oneFrames;

  final Set<EventQueue> usedEvents = new HashSet<>();

  double elapsed;
  long tick;

  /** The part of a fixed step that is waiting, in steps. */
  double pendingSteps;

  private final double fixedHz;
  private final int maxSteps;
  private final StackReserve reserve;
  private int earlyCallsLeft = EARLY_CALLS;

  CompiledSchedule(
      String name,
      List<ScheduledSystem> systems,
      double fixedHz,
      int maxSteps,
      boolean mainThread,
      Storage storage) {
    this.name = name;
    this.systems = systems.toArray(new ScheduledSystem[0]);
    this.fixedHz = fixedHz;
    this.maxSteps = maxSteps;
    oneFrames =
        systems.stream()
            .flatMap(system -> system.bound.wiring.named().stream())
            .flatMap(component -> component.members().stream())
            .filter(component -> component.type().oneFrame())
            .distinct()
            .sorted(ComponentInfo.BY_NAME)
            .map(
                component ->
                    new OneFrame(
                        component, storage.matcher(Filter.EVERYTHING.with(List.of(component)))))
            .toArray(OneFrame[]::new);
    systems.forEach(system -> usedEvents.addAll(system.bound.wiring.usedEvents));
    this.mainThread = mainThread;
    boolean changesStructure =
        oneFrames.length != 0
            || systems.stream()
                .anyMatch(system -> system.isBarrier() || system.bound.wiring.usesLateCommands);
    reserve = changesStructure ? StackReserve.CHANGES : StackReserve.STEP;
  }

  /** Overflows now if the stack has too little room for one of its steps. */
  void requireStack() {
    if (earlyCallsLeft == 0) {
      reserve.require();
    } else {
      StackReserve.NEW_CODE.require();
      earlyCallsLeft--;
    }
  }

  boolean isFixed() {
    return fixedHz > 0;
  }

  /** The length of a fixed step; 0 in a schedule that is not fixed. */
  double stepSeconds() {
    return isFixed() ? 1 / fixedHz : 0;
  }

  /**
   * Adds time to a fixed schedule, and takes out the whole steps that are due. Steps beyond {@code
   * maxSteps} are dropped.
   */
  int takeDueSteps(float delta) {
    double steps = pendingSteps + delta * fixedHz;
    double whole =
        Math.floor(steps + ScheduledSystem.TOLERANCE * Math.min(Math.max(steps, 1), 1000));
    pendingSteps = Math.max(0, steps - whole);
    return (int) Math.min(whole, maxSteps);
  }

  /** Moves the clock on by one step. */
  Time advance(double seconds, float alpha) {
    tick++;
    elapsed = isFixed() ? tick / fixedHz : elapsed + seconds;
    return Time.of((float) seconds, elapsed, tick, alpha);
  }

  record OneFrame(ComponentInfo component, Matcher holders) {}
}
