package dev.colonnade.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/**
 * Prints what the processor adds to a compilation, as a table for the manual. Each figure is a
 * median of wall-clock times.
 */
public final class CompileTime {
  private static final int RUNS = Integer.getInteger("runs", 5);

  private enum Compiler {
    NEW_PROCESS("new process", 0) {
      @Override
      void compile(Folder project, List<String> arguments) throws IOException {
        project.run(Command.jdk("javac", arguments));
      }
    },
    RUNNING("already running", 50) {
      @Override
      void compile(Folder project, List<String> arguments) {
        String[] words = arguments.toArray(String[]::new);
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, words) != 0) {
          throw new IllegalStateException("javac failed on " + project.path());
        }
      }
    };

    final String label;

    /** How many packages it compiles before it is timed. */
    final int warmupPackages;

    Compiler(String label, int warmupPackages) {
      this.label = label;
      this.warmupPackages = warmupPackages;
    }

    abstract void compile(Folder project, List<String> arguments) throws IOException;
  }

  private CompileTime() {}

  public static void main(String[] arguments) throws IOException {
    Installation installed = Installation.get();
    System.out.printf(
        "JDK %s, %d cores, median of %d runs%n%n",
        Runtime.version(), Runtime.getRuntime().availableProcessors(), RUNS);
    System.out.println(
        "| Components | Systems | Compiler | Without | With | Added | Of which processing |");
    System.out.println("| ---: | ---: | --- | ---: | ---: | ---: | ---: |");
    for (Compiler compiler : Compiler.values()) {
      for (String packages : System.getProperty("packages", "10,100").split(",", -1)) {
        measure(installed, compiler, Integer.parseInt(packages));
      }
    }
  }

  private static void measure(Installation installed, Compiler compiler, int packages)
      throws IOException {
    Folder project = Folder.fresh("compile-time-" + packages);
    LargeProgram.write(project, packages);
    String own = listSources(project, "own.txt");

    // The user's sources name generated views, so without the processor these come as class files.
    Path prebuilt = project.resolve("prebuilt");
    Path generated = Files.createDirectories(project.resolve("generated"));
    project.run(
        Command.jdk("javac", installed.compilerOptions(prebuilt.toString()), "-s", generated, own));
    String all = listSources(project, "all.txt");
    String out = project.resolve("out").toString();
    List<Command> commands =
        List.of(
            Command.of(installed.compilerOptions(out, prebuilt), "-proc:none", own),
            Command.of(installed.compilerOptions(out), "-proc:none", all),
            Command.of(installed.compilerOptions(out), own));

    double[][] seconds = new double[commands.size()][RUNS];
    for (int run = -compiler.warmupPackages / packages; run < RUNS; run++) {
      for (int i = 0; i < commands.size(); i++) {
        project.delete("out");
        long start = System.nanoTime();
        compiler.compile(project, commands.get(i).words());
        seconds[i][Math.max(run, 0)] = (System.nanoTime() - start) / 1e9;
      }
    }
    double without = median(seconds[0]);
    double withGeneratedSources = median(seconds[1]);
    double with = median(seconds[2]);
    System.out.printf(
        Locale.ROOT,
        "| %,d | %,d | %s | %.1f s | %.1f s | %.1f s | %.1f s |%n",
        packages * LargeProgram.COMPONENTS_PER_PACKAGE,
        packages * LargeProgram.SYSTEMS_PER_PACKAGE,
        compiler.label,
        without,
        with,
        with - without,
        with - withGeneratedSources);
  }

  /** Writes an argument file of the project's sources, and returns the argument that names it. */
  private static String listSources(Folder project, String name) throws IOException {
    project.write(
        name,
        project.files(".java").stream()
            .map(file -> '"' + project.resolve(file).toString().replace('\\', '/') + '"')
            .collect(Collectors.joining("\n")));
    return "@" + project.resolve(name);
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
