package dev.colonnade.processor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Expected text that is kept in files. Run the tests with {@code -Dgolden.refresh} to rewrite it.
 */
final class Golden {
  static final boolean REFRESH = Boolean.getBoolean("golden.refresh");
  static final String HINT =
      "If the change is meant, run the tests with -Dgolden.refresh and review the diff.";

  private Golden() {}

  static String read(Path file) throws IOException {
    return Files.readString(file).replace("\r\n", "\n");
  }
}
