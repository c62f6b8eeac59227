package dev.colonnade.tests.support;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a main class in a JVM of its own, where no other test has shaped what the JIT does. */
public final class ForkedJvm {
  private static final int PATIENCE_MINUTES = 5;

  private ForkedJvm() {}

  /** Returns the standard output, and fails with the error output unless the JVM ends normally. */
  public static String output(List<String> flags, Class<?> main, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(flags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(arguments));

    Path out = Files.createTempFile("colonnade", ".out");
    Path err = Files.createTempFile("colonnade", ".err");
    Process jvm =
        new ProcessBuilder(command)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      assertWithMessage("the JVM ended")
          .that(jvm.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES))
          .isTrue();
      String output = Files.readString(out);
      assertWithMessage("%s%s", output, Files.readString(err)).that(jvm.exitValue()).isEqualTo(0);
      return output;
    } finally {
      jvm.destroyForcibly().waitFor();
      Files.delete(out);
      Files.delete(err);
    }
  }
}
