package dev.colonnade.tests.support;

import dev.colonnade.annotations.Resource;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Proves that a parallel system ran on a worker. The first thread to arrive waits for a second, so
 * the caller cannot do all the work before a worker gets a core. Use it in a system's first run,
 * which is always split because the system has not been timed yet.
 */
@Resource(saved = false)
public final class Rendezvous {
  private static final int PATIENCE_SECONDS = 60;

  private final Set<Thread> threads = ConcurrentHashMap.newKeySet();
  private volatile CountDownLatch missing = new CountDownLatch(0);

  /** Makes {@link #arrive} wait. Until then it does nothing. */
  public void expectTwoThreads() {
    missing = new CountDownLatch(2);
  }

  /** To be called by the system, which takes this resource as {@code @Read}. */
  public void arrive() {
    if (missing.getCount() == 0) {
      return;
    }
    if (threads.add(Thread.currentThread())) {
      missing.countDown();
    }
    try {
      if (!missing.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        missing = new CountDownLatch(0);
        throw new AssertionError("No second thread ran the system");
      }
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** Whether two threads were in the system at once, of which one must have been a worker. */
  public boolean twoThreadsMet() {
    return threads.size() > 1;
  }
}
