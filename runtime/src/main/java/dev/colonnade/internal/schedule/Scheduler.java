package dev.colonnade.internal.schedule;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.SystemStats;
import dev.colonnade.Systems;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.query.Mismatches;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.spi.SchedulePlan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns calls of schedule methods into steps. */
public final class Scheduler {
  private final World world;
  private final AccessGuard guard;
  private final ChangeClock clock;
  private final Storage storage;
  private final List<BoundSystem> systems;
  private final CompiledSchedule[] schedules;
  private final Dispatcher dispatcher;
  private final Stepper stepper;
  private final PostQueue posts;
  private final Systems switches;
  private final Explainer explainer;
  // Any thread that posts reads it.
  private volatile InputListener listener = InputListener.NONE;
  private float alpha;
  private @Nullable StepGate gate;

  // What runs ordinary schedules, and what runs those that stay on the calling thread.
  private Dispatcher anyThread;
  private Dispatcher callingThread = Dispatcher.CALLING_THREAD;

  public Scheduler(
      World world,
      List<SchedulePlan> plans,
      SystemRegistry registry,
      Stepper stepper,
      Dispatcher dispatcher,
      AccessGuard guard,
      ChangeClock clock,
      Storage storage,
      Mismatches mismatches) {
    this.world = world;
    this.stepper = stepper;
    this.dispatcher = dispatcher;
    anyThread = dispatcher;
    this.guard = guard;
    this.clock = clock;
    this.storage = storage;
    posts = new PostQueue(guard);
    schedules =
        plans.stream()
            .map(plan -> compile(plan, registry, storage))
            .toArray(CompiledSchedule[]::new);
    systems =
        Arrays.stream(schedules)
            .flatMap(compiled -> Arrays.stream(compiled.systems))
            .map(system -> system.bound)
            .distinct()
            .collect(toReadOnlyList());
    explainer = new Explainer(schedules, mismatches);
    switches = new SystemSwitches(systems, this, guard, explainer);
  }

  /** The world whose {@code systems()} returned this. */
  public static World ownerOf(Systems systems) {
    if (systems instanceof SystemSwitches own) {
      return own.scheduler.world;
    }
    throw new IllegalArgumentException(
        "This World is not a generated world. Pass one that is, or a wrapper whose systems() returns that of one.");
  }

  public Systems systems() {
    return switches;
  }

  /** The name of each schedule, by its number. */
  public List<String> scheduleNames() {
    return Arrays.stream(schedules).map(schedule -> schedule.name).collect(toReadOnlyList());
  }

  public PostQueue posts() {
    return posts;
  }

  public InputListener listener() {
    return listener;
  }

  public void setListener(InputListener listener) {
    this.listener = listener;
  }

  public boolean hasThreads() {
    return !dispatcher.equals(Dispatcher.CALLING_THREAD);
  }

  /** Hands the steps to an observer, or with null takes them back. */
  void setObserver(@Nullable StepObserver observer) {
    anyThread = observer != null ? observer : dispatcher;
    callingThread = observer != null ? observer : Dispatcher.CALLING_THREAD;
    listener = observer != null ? observer : InputListener.NONE;
  }

  /** What an inspector sees of the schedules, which were compiled from these plans. */
  public ScheduleControl control(List<SchedulePlan> plans) {
    return new ScheduleControl(this, plans, schedules, systems, explainer);
  }

  @Nullable StepGate gate() {
    return gate;
  }

  void setGate(@Nullable StepGate gate) {
    this.gate = gate;
    stepper.gated = gate != null;
  }

  /** Calls a schedule with a delta. */
  public void call(int schedule, float delta) {
    CompiledSchedule compiled = schedules[schedule];
    guard.checkBetweenSteps("run a schedule");
    Arguments.delta(delta);
    compiled.requireStack();
    runPosts();
    if (isHeld(schedule, delta)) {
      return;
    }
    if (!compiled.isFixed()) {
      step(schedule, delta);
      return;
    }
    int steps = addTime(schedule, delta);
    for (int step = 0; step < steps; step++) {
      if (step > 0) {
        runPosts();
        if (isHeld(schedule, delta)) {
          return;
        }
      }
      step(schedule, compiled.stepSeconds());
    }
  }

  /** Calls a schedule without a delta. */
  public void call(int schedule) {
    CompiledSchedule compiled = schedules[schedule];
    guard.checkBetweenSteps("run a schedule");
    compiled.requireStack();
    runPosts();
    if (!isHeld(schedule, 0)) {
      step(schedule, compiled.stepSeconds());
    }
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

  /** Repeats what {@link InputListener#stepped} heard. No gate holds it back. */
  public void replayStep(int schedule, float delta) {
    CompiledSchedule compiled = schedules[schedule];
    guard.checkBetweenSteps("run a schedule");
    double seconds = compiled.isFixed() ? compiled.stepSeconds() : Arguments.delta(delta);
    compiled.requireStack();
    runPosts();
    step(schedule, seconds);
  }

  /** Repeats what {@link InputListener#ran} heard. */
  public void replayRun(List<Integer> numbers, float delta) {
    runNow(numbers.stream().map(systems::get).collect(toReadOnlyList()), delta);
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
    posts.post(listener.posted(work));
  }

  public List<SystemStats> stats() {
    return stepper.measuring
        ? systems.stream().map(system -> system.meter.totals()).collect(toReadOnlyList())
        : List.of();
  }

  public SchedulerState capture() {
    return new SchedulerState(
        clock.now(),
        alpha,
        systems.stream()
            .map(
                system ->
                    new SchedulerState.SystemState(
                        system.qualifiedName(), system.isEnabled(), system.wiring.watcher.lastRun))
            .collect(toReadOnlyList()),
        Arrays.stream(schedules).map(Scheduler::capture).collect(toReadOnlyList()));
  }

  /**
   * Takes a state that has this scheduler's systems and schedules. Events must be restored after
   * it, because switching a system moves its event readers.
   */
  public void restore(SchedulerState state) {
    alpha = state.alpha();
    for (int i = 0; i < systems.size(); i++) {
      systems.get(i).setEnabled(state.systems().get(i).enabled());
      systems.get(i).wiring.watcher.lastRun = state.systems().get(i).lastRun();
      systems.get(i).conditionFailed = false;
    }
    for (int i = 0; i < schedules.length; i++) {
      restore(schedules[i], state.schedules().get(i));
    }
    clock.set(state.stamp());
    clock.updateSeenByAll();
  }

  public void trim() {
    systems.forEach(BoundSystem::trim);
    stepper.trim();
  }

  public void close() {
    posts.clear();
    dispatcher.close();
  }

  void runNow(List<BoundSystem> chosen, float delta) {
    guard.checkBetweenSteps("run a system");
    Time time = Time.of(delta, delta, 1, alpha);
    runPosts();
    List<ScheduledSystem> scheduled =
        IntStream.range(0, chosen.size())
            .mapToObj(place -> new ScheduledSystem(chosen.get(place), place, List.of(), true))
            .collect(toReadOnlyList());
    try {
      stepper.step(
          new CompiledSchedule("", scheduled, 0, 1, true, storage), time, true, callingThread);
    } finally {
      listener.ran(chosen.stream().map(systems::indexOf).collect(toReadOnlyList()), delta);
    }
  }

  void measure(boolean on) {
    stepper.measuring = on;
    systems.forEach(system -> system.meter.reset());
  }

  /** Returns the number of steps that fall due. */
  private int addTime(int schedule, float delta) {
    CompiledSchedule compiled = schedules[schedule];
    int steps = compiled.takeDueSteps(delta);
    alpha = Math.min((float) compiled.pendingSteps, Math.nextDown(1f));
    listener.timeAdded(schedule, delta);
    return steps;
  }

  private boolean isHeld(int schedule, float delta) {
    return gate != null && gate.holds(schedule, delta);
  }

  private void step(int schedule, double seconds) {
    CompiledSchedule compiled = schedules[schedule];
    StepGate watching = gate;
    if (watching != null) {
      watching.beforeStep(schedule);
    }
    try {
      stepper.step(
          compiled,
          compiled.advance(seconds, alpha),
          false,
          compiled.mainThread ? callingThread : anyThread);
    } finally {
      listener.stepped(schedule, (float) seconds);
    }
    if (watching != null) {
      watching.afterStep(schedule);
    }
  }

  private void runPosts() {
    posts.run(world);
    // A job may have closed the world.
    guard.checkRead();
  }

  private static CompiledSchedule compile(
      SchedulePlan plan, SystemRegistry systemRegistry, Storage storage) {
    List<ScheduledSystem> scheduled = new ArrayList<>();
    for (SchedulePlan.Entry planned : plan.entries()) {
      BoundSystem system =
          systemRegistry.systemsByClass.get(planned.systemClass()).get(planned.system());
      scheduled.add(
          new ScheduledSystem(system, scheduled.size(), planned.after(), plan.mainThread()));
    }
    return new CompiledSchedule(
        plan.name(), scheduled, plan.fixedHz(), plan.maxSteps(), plan.mainThread(), storage);
  }

  private static SchedulerState.ScheduleState capture(CompiledSchedule compiled) {
    return new SchedulerState.ScheduleState(
        compiled.name,
        compiled.elapsed,
        compiled.tick,
        compiled.pendingSteps,
        Arrays.stream(compiled.systems)
            .map(
                system ->
                    new SchedulerState.Timer(
                        system.bound.qualifiedName(), system.due, system.sinceRun))
            .collect(toReadOnlyList()));
  }

  private static void restore(CompiledSchedule compiled, SchedulerState.ScheduleState state) {
    compiled.elapsed = state.elapsed();
    compiled.tick = state.tick();
    compiled.pendingSteps = state.pendingSteps();
    for (ScheduledSystem system : compiled.systems) {
      system.due = state.timers().get(system.place).due();
      system.sinceRun = state.timers().get(system.place).sinceRun();
    }
  }
}
