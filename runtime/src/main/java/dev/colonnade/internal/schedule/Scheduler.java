package dev.colonnade.internal.schedule;

import dev.colonnade.SystemStats;
import dev.colonnade.Systems;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.spi.SchedulePlan;
import dev.colonnade.spi.WorldDefinition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns calls of schedule methods into steps. */
public final class Scheduler {
  private final Services services;
  private final AccessGuard guard;
  private final SystemRegistry systemRegistry;
  private final List<BoundSystem> systems;
  private final CompiledSchedule[] tables;
  private final @Nullable Executor executor;
  private final Stepper stepper;
  private final PostQueue posts = new PostQueue();
  private final Systems switches;
  // Any thread that posts reads it.
  private volatile InputListener listener = InputListener.NONE;
  private float alpha;

  public Scheduler(WorldDefinition definition, Services services, int threads) {
    this.services = services;
    guard = services.context().guard();
    systemRegistry = new SystemRegistry(definition, services);
    executor = threads > 1 ? new Executor(definition.name(), threads, guard) : null;
    stepper = new Stepper(services, executor);
    tables =
        definition.schedules().stream()
            .map(plan -> compile(plan, systemRegistry, services, threads > 1))
            .toArray(CompiledSchedule[]::new);
    systems =
        Arrays.stream(tables)
            .flatMap(table -> Arrays.stream(table.entries))
            .map(entry -> entry.system)
            .distinct()
            .toList();
    switches = new SystemSwitches(systems, this, guard);
  }

  public SystemRegistry systemRegistry() {
    return systemRegistry;
  }

  public Systems systems() {
    return switches;
  }

  public InputListener listener() {
    return listener;
  }

  public void setListener(InputListener listener) {
    this.listener = listener;
  }

  /** Starts the workers, once nothing can make the build fail. */
  public void start() {
    if (executor != null) {
      executor.start();
    }
  }

  /** Calls a schedule with a delta. */
  public void call(int schedule, float delta) {
    CompiledSchedule table = tables[schedule];
    guard.checkBetweenSteps("run a schedule");
    Arguments.delta(delta);
    runPosts();
    if (!table.isFixed()) {
      step(schedule, delta);
      return;
    }
    int steps = addTime(schedule, delta);
    for (int step = 0; step < steps; step++) {
      if (step > 0) {
        runPosts();
      }
      step(schedule, table.stepSeconds());
    }
  }

  /** Calls a schedule without a delta. */
  public void call(int schedule) {
    CompiledSchedule table = tables[schedule];
    guard.checkBetweenSteps("run a schedule");
    runPosts();
    step(schedule, table.stepSeconds());
  }

  /**
   * Repeats what {@link InputListener#timeAdded} heard. The caller runs the steps that fall due.
   */
  public void replayTime(int schedule, float delta) {
    guard.checkBetweenSteps("run a schedule");
    if (addTime(schedule, delta) == 0) {
      runPosts();
    }
  }

  /** Repeats what {@link InputListener#stepped} heard. */
  public void replayStep(int schedule, float delta) {
    if (tables[schedule].isFixed()) {
      call(schedule);
    } else {
      call(schedule, delta);
    }
  }

  /** Repeats what {@link InputListener#ran} heard. */
  public void replayRun(List<Integer> numbers, float delta) {
    runNow(numbers.stream().map(systems::get).toList(), delta);
  }

  /** Switches a system, numbered as in {@link SchedulerState}. */
  public void setEnabled(int system, boolean enabled) {
    systems.get(system).setEnabled(enabled);
    listener.switched(system, enabled);
  }

  public void post(Consumer<World> work) {
    Arguments.present(work, "work");
    if (guard.isClosed()) {
      throw Arguments.closedWorld();
    }
    posts.add(listener.posted(work));
  }

  public List<SystemStats> stats() {
    return stepper.measuring
        ? systems.stream().map(system -> system.meter.totals()).toList()
        : List.of();
  }

  public SchedulerState capture() {
    return new SchedulerState(
        services.context().clock().now(),
        alpha,
        systems.stream()
            .map(
                system ->
                    new SchedulerState.SystemState(
                        system.qualifiedName(), system.isEnabled(), system.wiring.watcher.lastRun))
            .toList(),
        Arrays.stream(tables).map(Scheduler::capture).toList());
  }

  /**
   * Takes a state with this scheduler's systems and schedules. Restore events after it: switching
   * moves readers.
   */
  public void restore(SchedulerState state) {
    alpha = state.alpha();
    for (int i = 0; i < systems.size(); i++) {
      systems.get(i).setEnabled(state.systems().get(i).enabled());
      systems.get(i).wiring.watcher.lastRun = state.systems().get(i).lastRun();
    }
    for (int i = 0; i < tables.length; i++) {
      restore(tables[i], state.schedules().get(i));
    }
    services.context().clock().set(state.stamp());
    services.context().clock().updateSeenByAll();
  }

  public void trim() {
    systems.forEach(BoundSystem::trim);
    services.commands().trim();
  }

  public void close() {
    posts.clear();
    if (executor != null) {
      executor.close();
    }
  }

  void runNow(List<BoundSystem> chosen, float delta) {
    guard.checkBetweenSteps("run a system");
    Time time = Time.of(delta, delta, 1, alpha);
    runPosts();
    List<ScheduledSystem> entries =
        IntStream.range(0, chosen.size())
            .mapToObj(place -> new ScheduledSystem(chosen.get(place), place, List.of(), true))
            .toList();
    try {
      stepper.step(
          new CompiledSchedule("", entries, 0, 1, false, services.context().storage()), time, true);
    } finally {
      listener.ran(chosen.stream().map(systems::indexOf).toList(), delta);
    }
  }

  void measure(boolean on) {
    stepper.measuring = on;
    systems.forEach(system -> system.meter.reset());
  }

  /** Returns the number of steps that fall due. */
  private int addTime(int schedule, float delta) {
    CompiledSchedule table = tables[schedule];
    int steps = table.takeDueSteps(delta);
    alpha = Math.min((float) table.pendingSteps, Math.nextDown(1f));
    listener.timeAdded(schedule, delta);
    return steps;
  }

  private void step(int schedule, double seconds) {
    CompiledSchedule table = tables[schedule];
    try {
      stepper.step(table, table.advance(seconds, alpha), false);
    } finally {
      listener.stepped(schedule, (float) seconds);
    }
  }

  private void runPosts() {
    posts.run(services.world());
    // A job may have closed the world.
    guard.checkRead();
  }

  private static CompiledSchedule compile(
      SchedulePlan plan, SystemRegistry systemRegistry, Services services, boolean threaded) {
    List<ScheduledSystem> entries = new ArrayList<>();
    for (SchedulePlan.Entry planned : plan.entries()) {
      BoundSystem system =
          systemRegistry.systemsByClass.get(planned.systemClass()).get(planned.system());
      entries.add(new ScheduledSystem(system, entries.size(), planned.after(), plan.mainThread()));
    }
    return new CompiledSchedule(
        plan.name(),
        entries,
        plan.fixedHz(),
        plan.maxSteps(),
        threaded && !plan.mainThread(),
        services.context().storage());
  }

  private static SchedulerState.ScheduleState capture(CompiledSchedule table) {
    return new SchedulerState.ScheduleState(
        table.name,
        table.elapsed,
        table.tick,
        table.pendingSteps,
        Arrays.stream(table.entries)
            .map(
                entry ->
                    new SchedulerState.Timer(
                        entry.system.qualifiedName(), entry.due, entry.sinceRun))
            .toList());
  }

  private static void restore(CompiledSchedule table, SchedulerState.ScheduleState state) {
    table.elapsed = state.elapsed();
    table.tick = state.tick();
    table.pendingSteps = state.pendingSteps();
    for (ScheduledSystem entry : table.entries) {
      entry.due = state.timers().get(entry.place).due();
      entry.sinceRun = state.timers().get(entry.place).sinceRun();
    }
  }
}
