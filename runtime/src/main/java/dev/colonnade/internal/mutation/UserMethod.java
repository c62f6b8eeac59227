package dev.colonnade.internal.mutation;

/** A system or hook, as the {@link AccessGuard} sees it while it runs. */
public interface UserMethod {
  /** Like {@code "Motion.move"}. */
  String name();

  /** Whether it may call {@code World.send}, because nothing else uses events while it runs. */
  boolean maySend();
}
