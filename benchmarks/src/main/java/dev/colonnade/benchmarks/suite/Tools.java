package dev.colonnade.benchmarks.suite;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Optional;

/** Runs short commands. */
final class Tools {
  private Tools() {}

  /** What a command prints; empty if it is missing or fails. */
  static Optional<String> output(String... command) {
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
      return process.waitFor() == 0 ? Optional.of(output) : Optional.empty();
    } catch (IOException missing) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("Interrupted while running " + command[0] + ".", e);
    }
  }
}
