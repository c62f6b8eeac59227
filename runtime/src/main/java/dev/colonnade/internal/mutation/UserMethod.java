package dev.colonnade.internal.mutation;

/** A system or hook, as the code that it calls back into sees it. */
public interface UserMethod {
  /** Like {@code "Motion.move"}. */
  String name();

  /** Whether {@code World.send} is ordered against all other use of events while it runs. */
  boolean maySend();
}
