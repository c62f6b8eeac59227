package dev.colonnade.internal.schedule;

import dev.colonnade.World;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.mutation.CommandRunner;
import dev.colonnade.internal.mutation.UserMethod;
import dev.colonnade.internal.resource.ResourceCell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a scheduler's dispatcher and listener, runs every system on the calling thread, and
 * tells whose turn begins. The world is whole at those moments, and no ordinary command is waiting.
 */
public final class StepObserver implements Dispatcher, InputListener {
  /** The turn of whatever calls the schedules. */
  public static final Turn CALLER =
      new Turn("the code that calls the schedules, or other posted work");

  private static final Turn END_OF_SCHEDULE = new Turn("the removal of one-frame components");

  private final AccessGuard guard;
  private final Scheduler scheduler;
  private final Map<BoundSystem, Turn> turns = new HashMap<>();
  private @Nullable Consumer<Turn> onTurn;

  /**
   * A stretch of a step in which one party's code runs.
   *
   * @param uses the resources and the instance that it takes
   */
  public record Turn(String name, List<ResourceCell> uses) {
    public Turn(String name) {
      this(name, List.of());
    }
  }

  public StepObserver(AccessGuard guard, Scheduler scheduler) {
    this.guard = guard;
    this.scheduler = scheduler;
  }

  /** Observes while some code runs. */
  public void observe(Consumer<Turn> listener, Runnable code) {
    onTurn = listener;
    scheduler.setObserver(this);
    try {
      code.run();
    } finally {
      scheduler.setObserver(null);
      onTurn = null;
    }
  }

  @Override
  public void dispatch(CompiledSchedule schedule, Step step, Stepper stepper) {
    for (ScheduledSystem system : schedule.systems) {
      if (step.forced() || system.bound.isEnabled()) {
        begin(turnOf(system.bound));
      }
      stepper.runSystem(system, step);
      stepper.applyCommands(system, step);
    }
    if (schedule.oneFrames.length != 0) {
      begin(END_OF_SCHEDULE);
    }
  }

  @Override
  public void applyLateCommands(CompiledSchedule schedule, CommandRunner runner) {
    for (ScheduledSystem system : schedule.systems) {
      if (system.bound.wiring.usesLateCommands) {
        begin(new Turn("the late commands of " + system.name(), turnOf(system.bound).uses));
      }
      system.bound.endStep(runner);
    }
    // Events that every reader has seen are dropped next, which is no system's doing.
    begin(new Turn("the end of a schedule"));
  }

  @Override
  public void stepped(int schedule, float delta) {
    begin(CALLER);
  }

  @Override
  public void ran(List<Integer> systems, float delta) {
    begin(CALLER);
  }

  /** A job may outlive the observing, and then only does its work. */
  @Override
  public Consumer<World> posted(Consumer<World> work) {
    UserMethod poster = guard.runningOnThisThread();
    Turn turn = poster == null ? CALLER : new Turn("the work that " + poster.name() + " posted");
    return world -> {
      begin(turn);
      work.accept(world);
    };
  }

  private void begin(Turn turn) {
    if (onTurn != null) {
      onTurn.accept(turn);
    }
  }

  private Turn turnOf(BoundSystem system) {
    return turns.computeIfAbsent(
        system,
        unused -> {
          List<ResourceCell> uses = new ArrayList<>(system.wiring.resources);
          if (system.wiring.usesInstance) {
            uses.add(new ResourceCell(system.owner, "", null));
          }
          return new Turn(system.name(), uses);
        });
  }
}
