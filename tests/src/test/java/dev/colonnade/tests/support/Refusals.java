package dev.colonnade.tests.support;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.function.Executable;

/** Asserts that a call is refused, with a message that names the cause. */
public final class Refusals {
  private Refusals() {}

  /** Expects an {@link IllegalArgumentException} whose message has all the words. */
  public static void assertBadArgument(Executable call, Object... words) {
    assertNames(assertThrows(IllegalArgumentException.class, call), words);
  }

  /** Expects an {@link IllegalStateException} whose message has all the words. */
  public static void assertBadState(Executable call, Object... words) {
    assertNames(assertThrows(IllegalStateException.class, call), words);
  }

  /** Expects a {@link NullPointerException} whose message has all the words. */
  public static void assertNullRefused(Executable call, Object... words) {
    assertNames(assertThrows(NullPointerException.class, call), words);
  }

  private static void assertNames(Exception refusal, Object... words) {
    for (Object word : words) {
      assertThat(refusal).hasMessageThat().ignoringCase().contains(word.toString());
    }
  }
}
