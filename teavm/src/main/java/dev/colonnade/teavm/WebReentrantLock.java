package dev.colonnade.teavm;

import org.jspecify.annotations.Nullable;

/**
 * As much of {@link java.util.concurrent.locks.ReentrantLock} as jackson-core uses, which never
 * waits for a lock.
 */
public final class WebReentrantLock {
  private @Nullable Thread owner;
  private int holds;

  public boolean tryLock() {
    if (holds > 0 && !Thread.currentThread().equals(owner)) {
      return false;
    }
    owner = Thread.currentThread();
    holds++;
    return true;
  }

  public void unlock() {
    holds--;
  }
}
