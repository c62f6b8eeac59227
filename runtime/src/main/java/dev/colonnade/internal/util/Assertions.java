package dev.colonnade.internal.util;

/**
 * Whether the runtime makes the checks that {@code -ea} turns on. The answer is constant to the
 * JIT, so they otherwise cost nothing. TeaVM would test for this class's initialiser at every use
 * of a view, so the module {@code teavm} replaces the class.
 */
public final class Assertions {
  private static final boolean ENABLED = Assertions.class.desiredAssertionStatus();

  private Assertions() {}

  public static boolean enabled() {
    return ENABLED;
  }
}
