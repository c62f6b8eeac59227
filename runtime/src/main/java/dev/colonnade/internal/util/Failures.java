package dev.colonnade.internal.util;

import org.jspecify.annotations.Nullable;

/** Holds exceptions while work that must finish goes on, and then throws the first. */
public final class Failures {
  private static final int MAX_SUPPRESSED = 16;

  private @Nullable Throwable first;
  private int suppressed;

  @SuppressWarnings("ReferenceEquality") // An exception may not suppress itself.
  public void add(Throwable failure) {
    if (first == null) {
      first = failure;
      suppressed = 0;
    } else if (failure != first && suppressed++ < MAX_SUPPRESSED) {
      first.addSuppressed(failure);
    }
  }

  /** Throws the first failure, if there was one, and forgets them all. */
  public void throwIfAny() {
    Throwable failure = first;
    if (failure != null) {
      first = null;
      throw rethrow(failure);
    }
  }

  /** Throws anything unwrapped: other JVM languages throw checked exceptions undeclared. */
  @SuppressWarnings("unchecked")
  public static <T extends Throwable> RuntimeException rethrow(Throwable failure) throws T {
    throw (T) failure;
  }
}
