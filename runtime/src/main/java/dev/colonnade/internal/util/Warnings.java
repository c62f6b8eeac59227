package dev.colonnade.internal.util;

/** Reports what is allowed but is probably a mistake. Only a run with {@code -ea} looks for it. */
public final class Warnings {
  public static final boolean ENABLED = Assertions.enabled();

  private Warnings() {}

  public static void print(String message) {
    System.err.println("Colonnade warning: " + message);
  }
}
