package dev.colonnade.inspector;

import dev.colonnade.World;
import dev.colonnade.internal.inspect.WorldCondition;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * Carries requests from the server's threads to the world's, and their answers back.
 *
 * <p>A posted job answers readings only. Inside a batch of jobs, a single step would overtake the
 * jobs that are still due, and a replay runs jobs too, so changes wait for {@link #serve()}.
 */
final class WorldThread {
  static final int MAX_WAITING = 16;
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(2);
  private static final long WAKE_MILLIS = 25;

  private final World world;
  private final WorldCondition condition;
  // Every call of a schedule asks whether it is empty, which takes no lock in this kind of queue.
  private final BlockingQueue<Request> waiting = new LinkedBlockingQueue<>(MAX_WAITING);
  // A game that has stopped collects one posted job, however long the page goes on asking.
  private final AtomicBoolean posted = new AtomicBoolean();
  private volatile boolean closed;
  private boolean serving;

  /** A result, and how long the world's thread worked for it. */
  record Answer(Object body, long nanos) {}

  private record Request(FutureTask<Answer> task, boolean changes) {}

  WorldThread(World world, WorldCondition condition) {
    this.world = world;
    this.condition = condition;
  }

  /** Waits for the world's thread to do some work. Work that it gives up on is never done. */
  Answer ask(Supplier<Object> work, boolean changes) throws InterruptedException {
    Request request = new Request(new FutureTask<>(() -> timed(work)), changes);
    if (!waiting.offer(request)) {
      throw new HttpFailure(
          HttpFailure.TOO_MANY,
          "Too many requests are waiting. Close some of the inspector's tabs.");
    }
    long start = System.nanoTime();
    try {
      while (true) {
        boolean gone = !wake();
        if ((gone || System.nanoTime() - start > PATIENCE_NANOS) && waiting.remove(request)) {
          throw gone
              ? new HttpFailure(HttpFailure.GONE, "The game has closed this world.")
              : new HttpFailure(
                  HttpFailure.STOPPED,
                  "The game is calling no schedule, so nothing was done. If it stops on purpose, have it call inspector.poll().");
        }
        try {
          return request.task.get(WAKE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException notYet) {
          // The world's thread may have passed over the request, so it is woken again.
        }
      }
    } catch (ExecutionException e) {
      throw e.getCause() instanceof HttpFailure failure ? failure : HttpFailure.of(e);
    } finally {
      waiting.remove(request);
    }
  }

  /** Does the waiting work. Call it on the world's thread, after any posted jobs have run. */
  void serve() {
    serve(true);
  }

  void close() {
    closed = true;
  }

  /**
   * It stops after a change, so that the jobs which that has posted run before the next. It does
   * nothing inside a SyncCheck, which would take a change for a desync.
   */
  private void serve(boolean mayChange) {
    if (waiting.isEmpty() || serving || condition.isRepeating()) {
      return;
    }
    serving = true;
    try {
      for (Request request : waiting.toArray(Request[]::new)) {
        // Whoever removes a request decides its fate: this thread does it, or its own gives up.
        if (!closed && (mayChange || !request.changes) && waiting.remove(request)) {
          request.task.run();
          if (request.changes) {
            return;
          }
        }
      }
    } finally {
      serving = false;
    }
  }

  /** Returns false if the world will never answer. */
  private boolean wake() {
    if (closed || condition.isClosed()) {
      return false;
    }
    try {
      if (!waiting.isEmpty() && posted.compareAndSet(false, true)) {
        world.post(
            unused -> {
              posted.set(false);
              serve(false);
            });
      }
      return true;
    } catch (IllegalStateException closedMeanwhile) {
      return false;
    }
  }

  private static Answer timed(Supplier<Object> work) {
    long start = System.nanoTime();
    try {
      return new Answer(work.get(), System.nanoTime() - start);
    } catch (Throwable e) {
      // A user's exception may read the world to make its message, so it is described here.
      throw HttpFailure.of(e);
    }
  }
}
