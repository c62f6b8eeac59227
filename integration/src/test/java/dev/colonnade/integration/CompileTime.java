package dev.colonnade.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Prints what the processor adds to a compilation, as a table for the manual. Each figure is a
 * median of wall-clock times, and each compilation is a new {@code javac} process.
 */
public final class CompileTime {
  private static final int RUNS = Integer.getInteger("runs", 5);

  private CompileTime() {}

  public static void main(String[] arguments) throws IOException {
    Installation installed = Installation.get();
    System.out.printf(
        "JDK %s, %d cores, median of %d runs%n%n",
        Runtime.version(), Runtime.getRuntime().availableProcessors(), RUNS);
    System.out.println(
        "| Components | Systems | Without | With | Added | Of which the processor itself |"
            + " Generated lines |");
    System.out.println("| ---: | ---: | ---: | ---: | ---: | ---: | ---: |");
    for (String packages : System.getProperty("packages", "10,100").split(",", -1)) {
      measure(installed, Integer.parseInt(packages));
    }
  }

  private static void measure(Installation installed, int packages) throws IOException {
    Folder project = Folder.fresh("compile-time-" + packages);
    LargeProgram.write(project, packages);
    project.write("own.txt", String.join("\n", project.files(".java")));

    // The user's sources name generated views, so without the processor these come as class files.
    Files.createDirectories(project.resolve("generated"));
    project.run(
        Command.jdk("javac", installed.compilerOptions("prebuilt"), "-s", "generated", "@own.txt"));
    project.write("all.txt", String.join("\n", project.files(".java")));
    List<Command> commands =
        List.of(
            Command.jdk(
                "javac", installed.compilerOptions("out", "prebuilt"), "-proc:none", "@own.txt"),
            Command.jdk("javac", installed.compilerOptions("out"), "-proc:none", "@all.txt"),
            Command.jdk("javac", installed.compilerOptions("out"), "@own.txt"));

    double[][] seconds = new double[commands.size()][RUNS];
    for (int run = 0; run < RUNS; run++) {
      for (int i = 0; i < commands.size(); i++) {
        project.delete("out");
        long start = System.nanoTime();
        project.run(commands.get(i));
        seconds[i][run] = (System.nanoTime() - start) / 1e9;
      }
    }
    double without = median(seconds[0]);
    double withGeneratedSources = median(seconds[1]);
    double with = median(seconds[2]);
    System.out.printf(
        Locale.ROOT,
        "| %,d | %,d | %.1f s | %.1f s | %.1f s | %.1f s | %,d |%n",
        packages * LargeProgram.COMPONENTS_PER_PACKAGE,
        packages * LargeProgram.SYSTEMS_PER_PACKAGE,
        without,
        with,
        with - without,
        with - withGeneratedSources,
        lines(project.folder("generated")));
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  private static long lines(Folder sources) throws IOException {
    long lines = 0;
    for (String file : sources.files(".java")) {
      lines += sources.read(file).lines().count();
    }
    return lines;
  }
}
