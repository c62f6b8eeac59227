package dev.colonnade.internal.schedule;

import dev.colonnade.World;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Work that any thread has posted for the stepping thread. */
final class PostQueue {
  private final Queue<Consumer<World>> jobs = new ConcurrentLinkedQueue<>();
  private final AtomicInteger count = new AtomicInteger();
  private boolean running;

  void add(Consumer<World> job) {
    jobs.add(job);
    count.incrementAndGet();
  }

  /**
   * Runs the jobs that are waiting now; those that they post wait for the next step. If one throws,
   * the rest stay queued.
   */
  void run(World world) {
    int waiting = count.get();
    if (waiting == 0 || running) {
      return;
    }
    running = true;
    try {
      for (Consumer<World> job; waiting-- > 0 && (job = jobs.poll()) != null; ) {
        count.decrementAndGet();
        job.accept(world);
      }
    } finally {
      running = false;
    }
  }

  void clear() {
    jobs.clear();
  }
}
