package dev.colonnade.internal.util;

/** What the checkers that tests call have in common. */
public final class Invariants {
  private Invariants() {}

  public static void hold(boolean condition, String invariant) {
    if (!condition) {
      throw new AssertionError("Broken invariant: " + invariant);
    }
  }
}
