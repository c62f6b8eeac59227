package dev.colonnade.integration;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A command line. Every tool runs on the JDK that runs the tests. */
record Command(List<String> words, Map<String, String> environment) {
  private static final Path JDK = Path.of(System.getProperty("java.home"));
  private static final int TIMEOUT_MINUTES = 10;

  /** What a command did. */
  record Result(Command command, int status, String out, String err) {
    String succeeded() {
      if (status != 0) {
        throw new AssertionError(command.words + " failed:\n" + out + err);
      }
      return out;
    }

    String failed() {
      if (status == 0) {
        throw new AssertionError(command.words + " should have failed:\n" + out + err);
      }
      return out + err;
    }
  }

  static Command of(Object... words) {
    return new Command(List.of(), Map.of()).with(words);
  }

  static Command jdk(String tool, Object... arguments) {
    return of(JDK.resolve("bin").resolve(tool)).with(arguments);
  }

  /** Adds arguments. A list stands for its elements. */
  Command with(Object... arguments) {
    Stream<String> added =
        Stream.of(arguments)
            .flatMap(each -> each instanceof List<?> list ? list.stream() : Stream.of(each))
            .map(Object::toString);
    return new Command(Stream.concat(words.stream(), added).toList(), environment);
  }

  Command setting(String variable, Object value) {
    Map<String, String> more = new HashMap<>(environment);
    more.put(variable, value.toString());
    return new Command(words, more);
  }

  /** A class path or module path. */
  static String path(Object... entries) {
    return String.join(File.pathSeparator, of(entries).words);
  }

  Result runIn(Path folder) throws IOException {
    Path out = Files.createTempFile("colonnade", ".out");
    Path err = Files.createTempFile("colonnade", ".err");
    try {
      ProcessBuilder builder =
          new ProcessBuilder(words)
              .directory(folder.toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile());
      builder
          .environment()
          .keySet()
          .removeIf(name -> name.matches("MAVEN_(BASEDIR|PROJECTBASEDIR|ARGS)"));
      builder.environment().put("JAVA_HOME", JDK.toString());
      builder
          .environment()
          .merge("PATH", JDK.resolve("bin").toString(), (old, bin) -> path(bin, old));
      builder.environment().putAll(environment);
      return new Result(this, await(builder.start()), withoutColours(out), withoutColours(err));
    } finally {
      Files.delete(out);
      Files.delete(err);
    }
  }

  private int await(Process process) throws IOException {
    try {
      if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
        throw new AssertionError(words + " took more than " + TIMEOUT_MINUTES + " minutes.");
      }
      return process.exitValue();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException(words + " was interrupted.");
    } finally {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
    }
  }

  // Some builds of Maven reset the colour even in batch mode.
  private static String withoutColours(Path file) throws IOException {
    return Files.readString(file).replaceAll("\\e\\[[0-9;]*m", "");
  }
}
