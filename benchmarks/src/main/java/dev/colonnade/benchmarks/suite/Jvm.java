package dev.colonnade.benchmarks.suite;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A JVM to measure on.
 *
 * @param executable its {@code java}
 * @param name like "JDK 17.0.15"
 */
public record Jvm(Path executable, String name) {
  private static final Pattern VERSION = Pattern.compile("version \"([^\"]+)\"");

  /** From this release on, each JVM would print four lines about JMH's use of Unsafe. */
  private static final int WARNS_OF_UNSAFE = 24;

  /** The one that is running. */
  public static Jvm current() {
    return new Jvm(
        Path.of(System.getProperty("java.home"), "bin", "java"),
        "JDK " + System.getProperty("java.version"));
  }

  /** The one in a JDK's directory, or with this executable. */
  public static Jvm at(Path path) {
    Path executable = Files.isDirectory(path) ? path.resolve("bin").resolve("java") : path;
    Matcher version = VERSION.matcher(Tools.output(executable.toString(), "-version").orElse(""));
    if (!version.find()) {
      throw new IllegalArgumentException(
          path + " is not a JDK. Give its directory, or its java executable.");
    }
    return new Jvm(executable, "JDK " + version.group(1));
  }

  /** Flags that silence warnings and change nothing else. */
  List<String> quietFlags() {
    int release = Integer.parseInt(name.replaceFirst("\\D*(\\d+).*", "$1"));
    return release >= WARNS_OF_UNSAFE
        ? List.of("--sun-misc-unsafe-memory-access=allow")
        : List.of();
  }
}
