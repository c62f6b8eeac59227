package dev.colonnade.internal.schedule;

import dev.colonnade.Time;
import dev.colonnade.internal.mutation.UserMethod;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One system in one schedule: its place in the plan, and its {@code @Every} timer. */
final class ScheduledSystem implements UserMethod {
  /** Deltas are floats, so a sum of them may fall just short of the time that they stand for. */
  static final double TOLERANCE = 1e-6;

  final BoundSystem system;
  final int place;

  /** The earlier entries that it waits for. */
  final List<Integer> after;

  /** The seconds that count towards its interval, and those since it last ran. */
  double due;

  double sinceRun;

  private final boolean mainThread;
  private final double interval;
  private double dueAtMark;
  private double sinceRunAtMark;

  ScheduledSystem(
      BoundSystem system, int place, List<Integer> after, boolean scheduleOnMainThread) {
    this.system = system;
    this.place = place;
    this.after = after;
    this.mainThread = scheduleOnMainThread || system.wiring.mainThread;
    this.interval = system.wiring.everySeconds;
  }

  @Override
  public String name() {
    return system.name();
  }

  @Override
  public boolean maySend() {
    return mainThread;
  }

  boolean needsCallingThread() {
    return mainThread || system.wiring.usesWorld;
  }

  /** The stamp of its writes in place. The one after is that of its commands. */
  long stamp(long stepStamp) {
    return stepStamp + 2L * place + 1;
  }

  /** Notes what {@link #rewind} returns to, before its turn in a step. */
  void mark() {
    dueAtMark = due;
    sinceRunAtMark = sinceRun;
    system.mark(mainThread);
  }

  /** Takes back a turn that failed, or that overlapped an earlier one which did. */
  void rewind() {
    due = dueAtMark;
    sinceRun = sinceRunAtMark;
    system.rewind();
  }

  /** The time with which the system runs in this step, or null if it sits the step out. */
  @Nullable Time admit(Time time) {
    if (interval == 0) {
      return system.isEnabled() && system.admits(time) ? time : null;
    }
    due += time.delta();
    sinceRun += time.delta();
    if (!system.isEnabled() || due < interval * (1 - TOLERANCE)) {
      return null;
    }
    Time own =
        Time.of(
            (float) Math.min(sinceRun, Float.MAX_VALUE), time.elapsed(), time.tick(), time.alpha());
    if (!system.admits(own)) {
      return null;
    }
    due = Math.max(0, due - interval * Math.floor(due / interval + 2 * TOLERANCE));
    sinceRun = 0;
    return own;
  }
}
