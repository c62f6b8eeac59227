package dev.colonnade.harness.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Locale;

/**
 * Where and how something was measured.
 *
 * @param machine the processor, its cores and the operating system
 * @param jdk the JDK that ran the measured code, like "JDK 17.0.15"
 * @param command the command that repeats the run
 * @param settings forks, warm-up and samples, in words
 * @param date the day, as in ISO 8601
 */
public record Run(String machine, String jdk, String command, String settings, String date) {
  /** A run on this machine, today. */
  public static Run here(String jdk, String command, String settings) {
    String machine =
        String.format(
            Locale.ROOT,
            "%s, %d cores, %s",
            processor(),
            Runtime.getRuntime().availableProcessors(),
            System.getProperty("os.name"));
    return new Run(machine, jdk, command, settings, LocalDate.now(ZoneOffset.UTC).toString());
  }

  private static String processor() {
    String architecture = System.getProperty("os.arch", "unknown processor");
    try {
      return Files.readAllLines(Path.of("/proc/cpuinfo")).stream()
          .filter(line -> line.startsWith("model name"))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst()
          .orElse(architecture);
    } catch (IOException notLinux) {
      return architecture;
    }
  }

  /** What two runs must share for one's results to replace the other's. */
  String platform() {
    return jdk + " on " + machine;
  }
}
