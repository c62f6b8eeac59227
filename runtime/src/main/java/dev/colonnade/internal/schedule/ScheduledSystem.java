package dev.colonnade.internal.schedule;

import dev.colonnade.Time;
import dev.colonnade.internal.mutation.UserMethod;
import dev.colonnade.internal.storage.SystemLoop;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One system in one schedule: its place in the plan, and its {@code @Every} timer.
 *
 * <p>Its turn in a step is {@link #admit} and then, if it is to run, {@link #open}, the loop and
 * {@link #close}. A turn that fails is taken back by {@link #rewind}.
 */
public final class ScheduledSystem implements UserMethod {
  /** Deltas are floats, so a sum of them may fall just short of the time that they stand for. */
  static final double TOLERANCE = 1e-6;

  public final int place;

  /** The places of the earlier systems that it waits for. */
  public final List<Integer> after;

  final BoundSystem bound;

  /** The seconds that count towards its interval. */
  double due;

  /** The seconds since it last ran, without any for which its timer was paused. */
  double sinceRun;

  private final boolean mainThread;
  private final double interval;
  private double dueBeforeTurn;
  private double sinceRunBeforeTurn;

  ScheduledSystem(BoundSystem bound, int place, List<Integer> after, boolean scheduleOnMainThread) {
    this.bound = bound;
    this.place = place;
    this.after = after;
    this.mainThread = scheduleOnMainThread || bound.wiring.mainThread;
    this.interval = bound.wiring.everySeconds;
  }

  @Override
  public String name() {
    return bound.name();
  }

  @Override
  public boolean maySend() {
    return mainThread;
  }

  public boolean takesWorld() {
    return bound.wiring.usesWorld;
  }

  /** Whether nothing after it may start until it has finished and its changes are applied. */
  public boolean isBarrier() {
    return bound.wiring.usesCommands || takesWorld();
  }

  public boolean needsCallingThread() {
    return mainThread || takesWorld();
  }

  public boolean canBeSplit() {
    return bound.wiring.parallel && !needsCallingThread();
  }

  public SystemLoop loop() {
    return bound.loop;
  }

  /**
   * Begins a turn. Returns the time with which the system runs, or null if it sits the step out.
   */
  public @Nullable Time admit(Step step) {
    dueBeforeTurn = due;
    sinceRunBeforeTurn = sinceRun;
    bound.mark(mainThread);
    if (step.forced()) {
      return step.time();
    }
    if (interval != 0) {
      return bound.wiring.timerPauses
          ? admitByPausingTimer(step.time())
          : admitByTimer(step.time());
    }
    return bound.isEnabled() && bound.admits(step.time()) ? step.time() : null;
  }

  public void open(Step step, Time time) {
    if (step.metered()) {
      bound.meter.start();
    }
    bound.open(time, stamp(step));
  }

  /** Runs the whole loop on this thread, and returns the number of entities. */
  public int runAll() {
    return runApart(2);
  }

  /** Readies the open run to be done in several slices. */
  public void split(int slices) {
    bound.split(slices);
  }

  /** Runs a range of the prepared loop, and returns the number of entities. */
  public int runSlice(int slice, int from, int to) {
    return bound.loop.run(bound.context(slice), from, to);
  }

  /** Ends an open run, whether or not it failed. */
  public void close(Step step, int visited) {
    bound.close(stamp(step));
    if (step.metered()) {
      bound.meter.stop(visited);
    }
  }

  /** Takes back a turn that failed, or that overlapped an earlier one which did. */
  public void rewind() {
    due = dueBeforeTurn;
    sinceRun = sinceRunBeforeTurn;
    bound.rewind();
  }

  /** The seconds of its schedule's time until its timer is due; 0 if it is, or if it has none. */
  double secondsUntilDue() {
    return isDue() ? 0 : interval - due;
  }

  /** The change stamp of its writes through views. The next stamp is that of its commands. */
  long stamp(Step step) {
    return step.stamp() + 2L * place + 1;
  }

  /**
   * HotSpot inlines a recursive call only once, so the loop is always compiled apart from the calls
   * that lead here. Otherwise a world with one hot system is inlined from the user's call down, the
   * depth limit is reached inside the system, and its views and records are allocated.
   */
  private int runApart(int recursions) {
    return recursions > 0 ? runApart(recursions - 1) : bound.loop.runAll(bound.context(0));
  }

  private @Nullable Time admitByTimer(Time time) {
    advanceTimer(time);
    if (!bound.isEnabled() || !isDue()) {
      return null;
    }
    Time own = withDelta(time, sinceRun);
    if (!bound.admits(own)) {
      return null;
    }
    restartTimer();
    return own;
  }

  private @Nullable Time admitByPausingTimer(Time time) {
    Time own = withDelta(time, sinceRun + time.delta());
    if (!bound.isEnabled() || !bound.admits(own)) {
      return null;
    }
    advanceTimer(time);
    if (!isDue()) {
      return null;
    }
    restartTimer();
    return own;
  }

  private void advanceTimer(Time time) {
    due += time.delta();
    sinceRun += time.delta();
  }

  private boolean isDue() {
    return due >= interval * (1 - TOLERANCE);
  }

  private void restartTimer() {
    due = Math.max(0, due - interval * Math.floor(due / interval + 2 * TOLERANCE));
    sinceRun = 0;
  }

  private static Time withDelta(Time time, double seconds) {
    return Time.of(
        (float) Math.min(seconds, Float.MAX_VALUE), time.elapsed(), time.tick(), time.alpha());
  }
}
