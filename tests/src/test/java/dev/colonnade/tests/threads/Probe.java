package dev.colonnade.tests.threads;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.annotations.Resource;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * What a test wants two systems to do. Systems take it as {@code @Read}, so it adds no conflict of
 * its own.
 */
@Resource(saved = false)
final class Probe {
  private static final int PATIENCE_SECONDS = 20;

  Runnable first = () -> {};
  Runnable second = () -> {};

  /** Waits for a latch that a correct scheduler is bound to open. */
  static void await(CountDownLatch latch) {
    assertWithMessage("the other side arrived")
        .that(opens(latch, PATIENCE_SECONDS * 1000))
        .isTrue();
  }

  /** Whether the latch opens within the time. */
  static boolean opens(CountDownLatch latch, int millis) {
    try {
      return latch.await(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** Makes both systems wait until the other is running too, and then do something. */
  void meetThen(Runnable action) {
    CountDownLatch both = new CountDownLatch(2);
    first =
        () -> {
          both.countDown();
          await(both);
          action.run();
        };
    second = first;
  }
}
