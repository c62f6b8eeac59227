package dev.colonnade.teavm;

/** The runtime's {@code Assertions} as a constant, with which TeaVM removes the checks. */
public final class WebAssertions {
  private WebAssertions() {}

  public static boolean enabled() {
    return false;
  }
}
