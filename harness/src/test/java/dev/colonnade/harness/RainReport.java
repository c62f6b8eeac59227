package dev.colonnade.harness;

import java.nio.file.Path;

/** The manual's example of running a comparison. */
final class RainReport {
  private RainReport() {}

  public static void main(String[] args) {
    Comparison.of(Rain.class).entities(10_000, 100_000).run(Path.of("target/report"));
  }
}
