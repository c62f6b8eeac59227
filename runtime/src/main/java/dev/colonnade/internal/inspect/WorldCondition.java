package dev.colonnade.internal.inspect;

import dev.colonnade.Difference;
import dev.colonnade.internal.difference.FrozenState;
import dev.colonnade.internal.difference.StateComparer;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.schedule.Scheduler;
import dev.colonnade.internal.state.WorldState;
import dev.colonnade.internal.state.save.replay.Recorder;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a world is busy with, and copies of its state to compare. */
public final class WorldCondition {
  private final AccessGuard guard;
  private final Scheduler scheduler;
  private final WorldState state;
  private final Supplier<List<String>> obstacles;

  /** The state at one moment. */
  public static final class Moment {
    private final FrozenState frozen;

    private Moment(FrozenState frozen) {
      this.frozen = frozen;
    }

    public List<Difference> changesUntil(Moment later) {
      return StateComparer.compare(frozen, later.frozen);
    }
  }

  public WorldCondition(
      AccessGuard guard, Scheduler scheduler, WorldState state, Supplier<List<String>> obstacles) {
    this.guard = guard;
    this.scheduler = scheduler;
    this.state = state;
    this.obstacles = obstacles;
  }

  /** Any thread may ask. */
  public boolean isClosed() {
    return guard.isClosed();
  }

  /** Whether a {@code SyncCheck} is taking one step several times. */
  public boolean isRepeating() {
    return scheduler.posts().isRepeating();
  }

  public boolean isRecorded() {
    return scheduler.listener() instanceof Recorder;
  }

  public void checkBetweenSteps(String action) {
    guard.checkBetweenSteps(action);
  }

  /** A sentence for each field that stops a snapshot once it holds an object. */
  public List<String> obstaclesToSnapshots() {
    return obstacles.get();
  }

  /** The present moment, which shares with an earlier one the memory of what has not changed. */
  public Moment now(@Nullable Moment earlier) {
    return new Moment(state.freeze().finish(earlier != null ? earlier.frozen : new FrozenState()));
  }
}
