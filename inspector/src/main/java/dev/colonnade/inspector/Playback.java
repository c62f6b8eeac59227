package dev.colonnade.inspector;

import dev.colonnade.internal.inspect.InspectionPort;
import dev.colonnade.internal.inspect.WorldCondition;
import dev.colonnade.internal.schedule.ScheduleControl;
import dev.colonnade.internal.schedule.StepGate;
import java.util.List;

/**
 * Serves the waiting requests at each call of a schedule, holds back the paused schedules, and
 * shows every step to the timings and the history.
 */
final class Playback implements StepGate {
  private final ScheduleControl schedules;
  private final WorldCondition condition;
  private final WorldThread worldThread;
  private final Timings timings;
  private final History history;
  private final boolean[] paused;
  // A single step is as long as the game's last call asked for.
  private final float[] deltas;
  private volatile boolean closed;

  Playback(InspectionPort port, WorldThread worldThread, Timings timings, History history) {
    schedules = port.schedules();
    condition = port.condition();
    this.worldThread = worldThread;
    this.timings = timings;
    this.history = history;
    paused = new boolean[schedules.outlines().size()];
    deltas = new float[paused.length];
  }

  int scheduleNamed(String name) {
    List<String> names = schedules.outlines().stream().map(ScheduleControl.Outline::name).toList();
    if (!names.contains(name)) {
      throw new IllegalArgumentException(
          "This world has no schedule named '" + name + "'. Use one of " + names + ".");
    }
    return names.indexOf(name);
  }

  boolean isPaused(int schedule) {
    return paused[schedule] && !closed;
  }

  void setPaused(int schedule, boolean pause) {
    paused[schedule] = pause;
  }

  /** Pauses a schedule and runs one step of it. */
  void step(int schedule) {
    paused[schedule] = true;
    history.whileStepping(schedule, () -> schedules.step(schedule, deltas[schedule]));
  }

  /** Pauses the kept schedule, even if a hook then fails, and restores one of its frames. */
  void rewind(long frame) {
    history.rewind(frame, schedule -> paused[schedule] = true);
  }

  /** Any thread may call it. The world lets go of this gate at its next call of a schedule. */
  void close() {
    closed = true;
  }

  @Override
  public boolean isClosed() {
    return closed;
  }

  @Override
  public boolean holds(int schedule, float delta) {
    if (closed) {
      schedules.detach();
      history.forget();
      return false;
    }
    deltas[schedule] = delta;
    worldThread.serve();
    // A single step runs posted jobs, which may close the world. A SyncCheck whose steps were held
    // back would pass without having checked anything.
    return condition.isClosed() || (paused[schedule] && !condition.isRepeating());
  }

  @Override
  public void beforeStep(int schedule) {
    // A replay takes steps without asking holds(), so a closed gate may still be in place.
    if (closed) {
      history.forget();
    }
    history.beforeStep(schedule);
    timings.beforeStep(schedule);
  }

  @Override
  public void afterStep(int schedule) {
    timings.afterStep(schedule);
    history.afterStep(schedule);
  }
}
