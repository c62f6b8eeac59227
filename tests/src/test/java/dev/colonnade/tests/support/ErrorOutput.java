package dev.colonnade.tests.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;

/** Catches the runtime's warnings. */
public final class ErrorOutput {
  private ErrorOutput() {}

  /** The lines that some work prints to {@code System.err}. */
  public static List<String> of(Runnable work) {
    PrintStream original = System.err;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setErr(new PrintStream(printed, true, UTF_8));
    try {
      work.run();
    } finally {
      System.setErr(original);
    }
    return printed.toString(UTF_8).lines().toList();
  }

  /** How many lines a warning makes in this run: one with {@code -ea}, and none without. */
  public static int linesPerWarning() {
    return Boolean.getBoolean("colonnade.assertions") ? 1 : 0;
  }
}
