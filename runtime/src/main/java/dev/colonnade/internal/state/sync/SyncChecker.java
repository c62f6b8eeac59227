package dev.colonnade.internal.state.sync;

import dev.colonnade.Difference;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.difference.FrozenState;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.schedule.InputListener;
import dev.colonnade.internal.schedule.PostQueue;
import dev.colonnade.internal.schedule.Scheduler;
import dev.colonnade.internal.schedule.StepObserver;
import dev.colonnade.internal.state.ResourceState;
import dev.colonnade.internal.state.WorldState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes each step twice with a {@link Trace}, and once more if it has threads or jobs. */
public final class SyncChecker {
  private final World world;
  private final Scheduler scheduler;
  private final PostQueue posts;
  private final WorldState state;
  private final StepObserver observer;
  private final IterationDetails details;
  private final DesyncText text;
  private final Snapshot beforeStep;

  /** The ways to take a step. */
  private enum Pass {
    /**
     * Then runs the jobs that it posted. What they captured shows only then, and the runs of the
     * next step would share it.
     */
    WITH_JOBS,
    PLAIN,
    /** Without an observer, since systems that overlap have no state between them. */
    ON_THREADS
  }

  public SyncChecker(
      AccessGuard guard,
      Scheduler scheduler,
      WorldState state,
      IterationDetails details,
      DataTypes types) {
    guard.checkBetweenSteps("run a SyncCheck");
    if (!scheduler.listener().equals(InputListener.NONE) || scheduler.posts().isRepeating()) {
      throw new IllegalStateException(
          "Cannot run a SyncCheck in a world that is being recorded or checked, since it takes each step again. Call stop() on the recording first, or let the other check end.");
    }
    this.scheduler = scheduler;
    this.state = state;
    this.details = details;
    world = Scheduler.ownerOf(scheduler.systems());
    posts = scheduler.posts();
    observer = new StepObserver(guard, scheduler);
    text = new DesyncText(cell -> ResourceState.isState(cell, types));
    beforeStep = state.newSnapshot();
  }

  /** Returns the first step that differs, if any does. */
  public @Nullable Desync check(int steps, Runnable step) {
    for (int done = 0; done < steps; done++) {
      posts.beginRepeating();
      try {
        Desync desync = checkStep(done + 1, step);
        if (desync != null) {
          return desync;
        }
      } finally {
        posts.endRepeating();
      }
    }
    return null;
  }

  private @Nullable Desync checkStep(int number, Runnable step) {
    state.capture(beforeStep);
    // The first run starts from the world as it is, so that an inexact restore shows too.
    Trace first = new Trace(this::freeze, new FrozenState());
    run(step, first, Pass.WITH_JOBS);

    Desync desync = repeat(number, step, first, Pass.WITH_JOBS);
    if (desync == null && scheduler.hasThreads()) {
      return repeat(number, step, first, Pass.ON_THREADS);
    }
    // The jobs must wait for the next step. To restore a later snapshot instead would have that
    // step's first run start from a restored world.
    return desync == null && first.hasJobs() ? repeat(number, step, first, Pass.PLAIN) : desync;
  }

  private @Nullable Desync repeat(int number, Runnable step, Trace first, Pass pass) {
    state.restore(beforeStep);
    Trace again = new Trace(this::freeze, first.start());
    try {
      run(step, again, pass);
    } catch (RuntimeException e) {
      throw new IllegalStateException(DesyncText.threwWhenRepeated(number, e), e);
    }
    List<Difference> found = first.differencesFrom(again);
    if (found.isEmpty()) {
      return null;
    }
    return new Desync(
        number,
        found,
        pass == Pass.ON_THREADS
            ? text.onThreads(number, first, found)
            : text.afterRollback(number, first, again, found));
  }

  private void run(Runnable step, Trace trace, Pass pass) {
    Runnable whole =
        () -> {
          trace.begin(StepObserver.CALLER);
          step.run();
          trace.endStep();
          if (pass == Pass.WITH_JOBS && posts.ownCount() != 0) {
            posts.run(world);
            trace.endTurn();
          }
        };
    if (pass == Pass.ON_THREADS) {
      whole.run();
    } else {
      observer.observe(trace::begin, whole);
    }
  }

  private FrozenState freeze(FrozenState earlier) {
    FrozenState frozen = state.freeze();
    details.addTo(frozen);
    return frozen.finish(earlier);
  }
}
