package dev.colonnade.internal.schedule;

import dev.colonnade.World;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.util.StackReserve;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Work that any thread has posted for the stepping thread, which runs it in a batch before each
 * step.
 *
 * <p>A job is the world's <em>own</em> if a step, a hook or another own job posted it. Own jobs
 * follow from the world's state, so they are part of it. Any other job is input from outside, which
 * no rollback may lose or repeat.
 */
public final class PostQueue {
  private final AccessGuard guard;

  // The jobs of the batch that is running, or else of the next, and those of the batch after it.
  // The queue's monitor guards these and the fields below.
  private final ArrayList<Job> due = new ArrayList<>();
  private final ArrayList<Job> later = new ArrayList<>();

  // The jobs of the running batch that have restored a snapshot.
  private final Set<Job> restorers = new HashSet<>();

  // How many of the due jobs the running batch has started.
  private int started;
  private long posted;
  private @Nullable Thread runner;
  private @Nullable Job current;

  // The thread that is taking one step several times, and what other threads have posted meanwhile.
  private @Nullable Thread repeater;
  private final List<Consumer<World>> heldBack = new ArrayList<>();

  // False only while there is no job, so that most steps need not take the monitor.
  private volatile boolean mayHaveJobs;

  public PostQueue(AccessGuard guard) {
    this.guard = guard;
  }

  void post(Consumer<World> work) {
    if (guard.runningOnThisThread() instanceof OverlappingMethod overlapping) {
      overlapping.defer(() -> add(work, true));
    } else {
      add(work, guard.isInStep() || guard.runningOnThisThread() != null || isInOwnJob());
    }
  }

  /**
   * Runs the jobs that are waiting now; those that they post wait for the next step. If one throws,
   * the rest stay queued.
   */
  public void run(World world) {
    if (!mayHaveJobs) {
      return;
    }
    StackReserve.CHANGES.require();
    if (!beginBatch()) {
      return;
    }
    try {
      for (Job job = next(); job != null; job = next()) {
        job.work.accept(world);
      }
    } finally {
      endBatch();
    }
  }

  /** The own jobs that have not started. */
  public synchronized Image capture() {
    dropStarted();
    return new Image(ownAmong(due), ownAmong(later));
  }

  /** Replaces the own jobs. Each takes its old place among those from outside. */
  public synchronized void restore(Image image) {
    if (current != null) {
      restorers.add(current);
    }
    replaceOwn(image);
  }

  /**
   * Drops the own jobs, since the world that they were meant for is being replaced. They stay if an
   * own job replaces it, because a system can only load a file and go on by posting both.
   */
  public synchronized void dropOwn() {
    if (!isInOwnJob()) {
      replaceOwn(new Image(List.of(), List.of()));
    }
  }

  /** How many own jobs have not started. */
  public synchronized int ownCount() {
    return ownAmong(due.subList(started, due.size())).size() + ownAmong(later).size();
  }

  /**
   * Lets this thread take one step several times with the same input. The waiting jobs, and those
   * that it posts, become own, so that a restore repeats them. Other threads' jobs are held back.
   */
  public synchronized void beginRepeating() {
    repeater = Thread.currentThread();
    due.replaceAll(Job::asOwn);
    later.replaceAll(Job::asOwn);
  }

  public synchronized boolean isRepeating() {
    return repeater != null;
  }

  public synchronized void endRepeating() {
    repeater = null;
    heldBack.forEach(work -> add(work, false));
    heldBack.clear();
  }

  public synchronized void trim() {
    due.trimToSize();
    later.trimToSize();
  }

  synchronized void clear() {
    dropStarted();
    due.clear();
    later.clear();
  }

  private synchronized void add(Consumer<World> work, boolean own) {
    if (repeater != null && !own && !Thread.currentThread().equals(repeater)) {
      heldBack.add(work);
      return;
    }
    mayHaveJobs = true;
    (runner == null ? due : later).add(new Job(posted++, work, own || repeater != null));
  }

  private synchronized boolean isInOwnJob() {
    return current != null && current.own && Thread.currentThread().equals(runner);
  }

  /** Returns false if a job is calling a schedule, since each job runs whole. */
  private synchronized boolean beginBatch() {
    if (runner != null) {
      return false;
    }
    runner = Thread.currentThread();
    return true;
  }

  private synchronized @Nullable Job next() {
    current = started < due.size() ? due.get(started++) : null;
    return current;
  }

  private synchronized void endBatch() {
    runner = null;
    current = null;
    restorers.clear();
    dropStarted();
    due.addAll(later);
    later.clear();
    mayHaveJobs = !due.isEmpty();
  }

  private void dropStarted() {
    due.subList(0, started).clear();
    started = 0;
  }

  private void replaceOwn(Image image) {
    dropStarted();
    replaceOwn(due, image.due);
    replaceOwn(later, image.later);
    // A job that restores a snapshot in which it was still waiting would otherwise run for ever.
    due.removeAll(restorers);
    mayHaveJobs = true;
  }

  private static void replaceOwn(List<Job> jobs, List<Job> own) {
    jobs.removeIf(Job::own);
    jobs.addAll(own);
    Collections.sort(jobs, (first, second) -> Long.compare(first.number, second.number));
  }

  private static List<Job> ownAmong(List<Job> jobs) {
    List<Job> own = new ArrayList<>(jobs);
    own.removeIf(job -> !job.own);
    return own;
  }

  /** One call of {@code post}, numbered in the order of all calls. */
  private record Job(long number, Consumer<World> work, boolean own) {
    Job asOwn() {
      return new Job(number, work, true);
    }
  }

  /** The own jobs that run before the next step, and those that run before the one after. */
  public static final class Image {
    private final List<Job> due;
    private final List<Job> later;

    private Image(List<Job> due, List<Job> later) {
      this.due = due;
      this.later = later;
    }
  }
}
