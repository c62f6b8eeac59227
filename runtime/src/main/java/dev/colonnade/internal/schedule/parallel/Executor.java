package dev.colonnade.internal.schedule.parallel;

import dev.colonnade.Time;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.mutation.UserMethod;
import dev.colonnade.internal.schedule.ScheduledSystem;
import dev.colonnade.internal.schedule.Step;
import dev.colonnade.internal.util.Failures;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Runs a segment of a schedule, up to and including a barrier, on the calling thread and the
 * workers.
 *
 * <p>A piece of work is the start of a task, or one slice of a parallel one. Threads claim pieces
 * under one lock, earliest task first, and never block inside one. A thread that claims a heavy
 * piece wakes another if more is ready; light work is over before a worker could wake, so it wakes
 * none.
 */
final class Executor {
  private static final int START = -1;
  private static final long CALLER_SPIN_NANOS = 50_000;

  private final AccessGuard guard;
  private final List<Worker> workers = new ArrayList<>();
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition workerWanted = lock.newCondition();
  private final Condition callerWanted = lock.newCondition();

  // The places of the tasks that have an unclaimed piece.
  private final BitSet ready = new BitSet();
  private Task[] tasks = {};
  private @Nullable Step step;
  private int unfinished;
  private int firstFailed;
  private boolean closed;
  private volatile boolean callerWaiting;

  Executor(String worldName, int threads, AccessGuard guard) {
    this.guard = guard;
    for (int i = 1; i < threads; i++) {
      workers.add(new Worker("colonnade-" + worldName + "-" + i));
    }
  }

  void start() {
    workers.forEach(Thread::start);
  }

  /** Runs the tasks in {@code [from, to)}, and throws what the earliest that failed threw. */
  void run(Task[] all, int from, int to, Step current) {
    lock.lock();
    try {
      tasks = all;
      step = current;
      unfinished = to - from;
      firstFailed = Integer.MAX_VALUE;
      for (int place = from; place < to; place++) {
        all[place].reset();
        ready.set(place, all[place].waitingFor == 0);
      }
      while (unfinished > 0) {
        if (!work(null)) {
          awaitAsCaller();
        }
      }
      for (int place = from; place < to; place++) {
        all[place].runDeferred(place <= firstFailed);
      }
      if (firstFailed != Integer.MAX_VALUE) {
        for (int place = to - 1; place >= firstFailed; place--) {
          if (all[place].marked) {
            all[place].system.rewind();
          }
        }
        throw Failures.rethrow(Objects.requireNonNull(all[firstFailed].failure));
      }
    } finally {
      lock.unlock();
    }
  }

  /** Ends the workers and waits for them. An interrupt is kept for the caller. */
  void close() {
    lock.lock();
    try {
      closed = true;
      workerWanted.signalAll();
    } finally {
      lock.unlock();
    }
    boolean interrupted = false;
    for (Worker worker : workers) {
      while (worker.isAlive()) {
        try {
          worker.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /**
   * Claims and does one piece, if there is one for this thread. The lock is held, except while it
   * runs.
   */
  private boolean work(@Nullable Worker worker) {
    int place = worker == null ? nextReady(true) : -1;
    place = place >= 0 ? place : nextReady(false);
    if (place < 0) {
      return false;
    }
    Task task = tasks[place];
    int slice = task.slices() == 0 ? START : task.slicesClaimed++;
    if (slice == START || task.slicesClaimed == task.slices()) {
      ready.clear(place);
    }
    if (task.isHeavy() && nextReady(false) >= 0) {
      wakeOne();
    }
    // As on one thread, the systems before a failed one still run and those after it do not start.
    if (slice != START || place < firstFailed) {
      runUnlocked(task, slice, worker);
    }
    if (slice == START && task.failure == null && task.slices() > 0) {
      ready.set(place);
    } else if (slice == START || ++task.slicesDone == task.slices()) {
      finish(task);
    }
    return true;
  }

  private void runUnlocked(Task task, int slice, @Nullable Worker worker) {
    Step current = Objects.requireNonNull(step);
    int visited = 0;
    Throwable failure = null;
    lock.unlock();
    long start = System.nanoTime();
    try {
      setRunning(worker, new Piece(task, slice));
      visited =
          slice == START
              ? begin(task, current)
              : task.system.runSlice(slice, task.cuts.get(slice), task.cuts.get(slice + 1));
    } catch (Throwable thrown) {
      failure = thrown;
    }
    long nanos = System.nanoTime() - start;
    setRunning(worker, null);
    lock.lock();
    task.visited += visited;
    task.nanos += nanos;
    if (failure != null) {
      task.fail(slice, failure);
      firstFailed = Math.min(firstFailed, task.system.place);
    }
  }

  /** Runs the whole system, or cuts it into slices. No other thread has the task meanwhile. */
  private int begin(Task task, Step current) {
    ScheduledSystem system = task.system;
    task.marked = true;
    Time time = system.admit(current);
    if (time == null) {
      return 0;
    }
    task.opened = true;
    system.open(current, time);
    if (!system.canBeSplit() || !task.isHeavy()) {
      return system.runAll();
    }
    task.cut(system.loop().prepare(), workers.size() + 1);
    system.split(task.slices());
    return 0;
  }

  private void finish(Task task) {
    Step current = Objects.requireNonNull(step);
    if (task.opened) {
      try {
        task.system.close(current, task.visited);
      } catch (Throwable thrown) {
        // Out of memory while merging events: a worker that died here would leave the caller
        // waiting.
        task.fail(Integer.MAX_VALUE, thrown);
        firstFailed = Math.min(firstFailed, task.system.place);
      }
    }
    task.learn();
    for (int i = 0; i < task.successors.size(); i++) {
      if (--tasks[task.successors.get(i)].waitingFor == 0) {
        ready.set(task.successors.get(i));
      }
    }
    if (--unfinished == 0 || nextReady(true) >= 0) {
      wakeCaller();
    }
  }

  private int nextReady(boolean forCallerOnly) {
    int place = ready.nextSetBit(0);
    while (place >= 0 && tasks[place].system.needsCallingThread() != forCallerOnly) {
      place = ready.nextSetBit(place + 1);
    }
    return place;
  }

  private void wakeOne() {
    if (callerWaiting) {
      wakeCaller();
    } else {
      workerWanted.signal();
    }
  }

  private void wakeCaller() {
    callerWaiting = false;
    callerWanted.signal();
  }

  // The last slice on a worker usually ends sooner than a parked caller could wake, so it spins
  // briefly.
  private void awaitAsCaller() {
    callerWaiting = true;
    lock.unlock();
    long start = System.nanoTime();
    while (callerWaiting && System.nanoTime() - start < CALLER_SPIN_NANOS) {
      // Android 8 has no Thread.onSpinWait.
    }
    lock.lock();
    while (callerWaiting) {
      callerWanted.awaitUninterruptibly();
    }
  }

  private void setRunning(@Nullable Worker worker, @Nullable UserMethod running) {
    if (worker == null) {
      guard.setRunning(running);
    } else {
      worker.running = running;
    }
  }

  private final class Worker extends Thread implements AccessGuard.Worker {
    private @Nullable UserMethod running;

    Worker(String name) {
      super(name);
      setDaemon(true);
    }

    @Override
    public @Nullable UserMethod runningFor(AccessGuard asker) {
      return asker == guard ? running : null;
    }

    @Override
    public void run() {
      lock.lock();
      try {
        while (!closed) {
          // An interrupt that one system leaves behind must not reach the next.
          Thread.interrupted();
          if (!work(this)) {
            workerWanted.awaitUninterruptibly();
          }
        }
      } finally {
        lock.unlock();
      }
    }
  }
}
