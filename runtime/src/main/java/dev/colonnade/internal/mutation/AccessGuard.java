package dev.colonnade.internal.mutation;

import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.Assertions;
import dev.colonnade.internal.util.StackReserve;
import org.jspecify.annotations.Nullable;

/** Knows what a world is doing, and refuses the calls that are not allowed meanwhile. */
public final class AccessGuard {
  private static final boolean CHECKED = Assertions.enabled();

  /** A worker, which tells what it is running. */
  public interface Worker {
    /** The system that this thread is running for the world of {@code guard}, if any. */
    @Nullable UserMethod runningFor(AccessGuard guard);
  }

  // Whether direct structural changes are refused.
  private boolean locked;
  private volatile boolean closed;
  private @Nullable Thread stepper;
  private @Nullable UserMethod running;

  // The thread that is in a hook between steps. Only that thread sets and clears this field, and
  // likewise stepper, so no other can read itself there.
  private @Nullable Thread hookCaller;

  public boolean isClosed() {
    return closed;
  }

  public boolean isStepping() {
    return stepper != null;
  }

  /** Whether this thread is running a step, or is a worker that is running a part of one. */
  public boolean isInStep() {
    return Thread.currentThread().equals(stepper) || runningOnWorker() != null;
  }

  /** The system or hook that this thread is in, if any. Any thread may ask. */
  public @Nullable UserMethod runningOnThisThread() {
    Thread thread = Thread.currentThread();
    return thread.equals(stepper) || thread.equals(hookCaller) ? running : runningOnWorker();
  }

  /** Allows a read. */
  public void checkRead() {
    if (closed) {
      throw Arguments.closedWorld();
    }
    if (CHECKED) {
      checkThread();
    }
  }

  /** Whether a direct structural change is allowed. If not, throw {@link #refusal}. */
  public boolean mayChange() {
    if (CHECKED) {
      checkThread();
    }
    if (stepper != null && !locked) {
      // A system that takes the world may be recursing without end.
      StackReserve.STEP.require();
    }
    return !locked;
  }

  /**
   * Allows a direct structural change, for which {@code command} is the call on {@code Commands}.
   */
  public void checkChange(String action, String command) {
    if (!mayChange()) {
      throw refusal(action, command);
    }
  }

  /** Allows a direct change that has no command. */
  public void checkChange(String action) {
    if (!mayChange()) {
      throw refuse(
          action,
          "Commands cannot do this either: do it in a @Once system that takes the World, or in"
              + " world.post(...).");
    }
  }

  public IllegalStateException refusal(String action, String command) {
    return refuse(action, "Take a Commands parameter and call commands." + command + ".");
  }

  /** Allows what cannot happen inside any system or hook. */
  public void checkBetweenSteps(String action) {
    if (!mayChange() || stepper != null) {
      throw refuse(action, "Do it between steps, or in world.post(...).");
    }
  }

  /**
   * Allows a search through the world, which first brings an index up to date. That is safe only
   * where no system can be writing the component, or reading the index.
   */
  public void checkSearch(String parameterType, Object component) {
    checkRead();
    UserMethod current = current();
    if (locked && !(current instanceof Hook)) {
      throw refuse(
          "search " + component + " through the world",
          "Take a parameter of type " + parameterType + "<" + component + ">.");
    }
  }

  public void checkSend() {
    UserMethod current = current();
    if (!mayChange() && (current == null || !current.maySend())) {
      throw refuse(
          "send an event", "Take an EventWriter parameter, or mark the system @MainThread.");
    }
  }

  public void beginStep() {
    stepper = Thread.currentThread();
    locked = true;
  }

  public void endStep() {
    stepper = null;
    running = null;
    locked = false;
  }

  /** Says what the stepping thread runs. */
  public void setRunning(@Nullable UserMethod running) {
    this.running = running;
    if (stepper == null) {
      hookCaller = running == null ? null : Thread.currentThread();
    }
  }

  public @Nullable UserMethod running() {
    return running;
  }

  /** Refuses or allows direct changes, and returns what was set before. */
  public boolean setLocked(boolean locked) {
    boolean before = this.locked;
    this.locked = locked;
    return before;
  }

  public void close() {
    closed = true;
    locked = true;
  }

  private IllegalStateException refuse(String action, String fix) {
    if (closed) {
      return Arguments.closedWorld();
    }
    UserMethod current = current();
    return new IllegalStateException(
        String.format(
            "Cannot %s while %s is running. %s",
            action, current == null ? "a step" : current.name(), fix));
  }

  private @Nullable UserMethod current() {
    UserMethod onWorker = runningOnWorker();
    return onWorker != null ? onWorker : running;
  }

  private @Nullable UserMethod runningOnWorker() {
    return Thread.currentThread() instanceof Worker worker ? worker.runningFor(this) : null;
  }

  private void checkThread() {
    Thread owner = stepper;
    Thread thread = Thread.currentThread();
    if (owner != null && owner != thread && runningOnWorker() == null) {
      throw new IllegalStateException(
          String.format(
              "The thread '%s' used this world while '%s' is running a step. Use "
                  + "world.post(...) from other threads.",
              thread.getName(), owner.getName()));
    }
  }
}
