package dev.colonnade.harness;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** Runs a trial in a new JVM, so that neither layout inherits the other's heap or compiled code. */
final class Fork {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int OUTPUT_LINES_KEPT = 60;

  private final String classPath;
  private final List<String> jvmArguments;
  private final PrintStream progress;

  Fork(Class<?> scenario, List<String> jvmArguments, PrintStream progress) {
    this.classPath = classPath(scenario);
    this.jvmArguments = jvmArguments;
    this.progress = progress;
  }

  Outcome run(Trial trial) {
    progress.printf(Locale.ROOT, "%-11s %,9d entities ", trial.layout().title, trial.entities());
    progress.flush();
    try {
      Outcome outcome = exchange(TrialMain.class, trial, Outcome.class);
      progress.printf(
          Locale.ROOT,
          " %,13.0f entities/s, checksum %016x",
          1e9 / outcome.nanosPerEntity().value(),
          outcome.checksum());
      return outcome;
    } finally {
      progress.println();
    }
  }

  /** Says where the layouts part in a trial, or why that could not be found. */
  String findDivergence(Trial trial) {
    progress.println("Looking for the step at which the layouts part.");
    try {
      return exchange(DivergenceMain.class, trial, String.class);
    } catch (IllegalStateException e) {
      return "The layouts could not be run side by side, to find where they part. "
          + e.getMessage();
    }
  }

  private <T> T exchange(Class<?> main, Trial trial, Class<T> answer) {
    try {
      Path file = Files.createTempFile("colonnade-trial", ".json");
      try {
        JSON.writeValue(file.toFile(), trial);
        await(start(main, file), trial);
        return JSON.readValue(file.toFile(), answer);
      } finally {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot run " + trial.scenario() + " in a new JVM: " + e, e);
    }
  }

  private Process start(Class<?> main, Path file) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(jvmArguments);
    command.addAll(List.of(main.getName(), file.toString()));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    // Windows limits a command line to less than many class paths need.
    builder.environment().put("CLASSPATH", classPath);
    return builder.start();
  }

  private void await(Process process, Trial trial) throws IOException {
    Deque<String> output = new ArrayDeque<>();
    try (BufferedReader lines = process.inputReader()) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (line.contains(TrialMain.PROGRESS)) {
          progress.print('.');
          progress.flush();
        } else {
          output.addLast(line);
          if (output.size() > OUTPUT_LINES_KEPT) {
            output.removeFirst();
          }
        }
      }
      if (process.waitFor() != 0) {
        throw new IllegalStateException(
            String.format(
                "%s failed on the layout %s. Its last output:%n%s",
                trial.scenario(), trial.layout().title, String.join("\n", output)));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("Interrupted while measuring " + trial.scenario() + ".", e);
    } finally {
      process.destroy();
    }
  }

  /** Build tools that run a main class in their own JVM keep its class path in a class loader. */
  private static String classPath(Class<?> scenario) {
    List<String> entries = new ArrayList<>();
    if (scenario.getClassLoader() instanceof URLClassLoader loader) {
      for (URL url : loader.getURLs()) {
        try {
          entries.add(Path.of(url.toURI()).toString());
        } catch (URISyntaxException unescaped) {
          entries.add(url.getPath());
        }
      }
    }
    entries.add(System.getProperty("java.class.path", ""));
    entries.add(System.getProperty("jdk.module.path", ""));
    entries.removeIf(String::isEmpty);
    return String.join(File.pathSeparator, entries);
  }
}
