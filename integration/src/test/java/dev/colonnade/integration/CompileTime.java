package dev.colonnade.integration;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Prints how long a running compiler takes over a program, as a table for the manual. Each figure
 * is a median, and the builds take turns so that a busy spell slows them alike.
 */
public final class CompileTime {
  private static final int RUNS = Integer.getInteger("runs", 5);
  private static final int PACKAGES = Integer.getInteger("packages", 10);
  private static final int WARMUP_RUNS = 3;

  /** A checkout of another version, after {@code mvn package}; empty for none. */
  private static final String RELEASED = System.getProperty("released", "");

  private record Seconds(double elapsed, double cpu) {}

  private record Build(String label, Folder project, Command arguments, List<Seconds> runs) {
    Build(String label, Folder project, Object... arguments) {
      this(label, project, Command.of(arguments).with(sourcesOf(project)), new ArrayList<>());
    }

    Seconds compile() throws IOException {
      project.delete("out");
      String[] words = arguments.words().toArray(String[]::new);
      // The garbage of the build before is not this one's cost.
      System.gc();
      long start = System.nanoTime();
      long used = threadTime();
      if (ToolProvider.getSystemJavaCompiler().run(null, null, null, words) != 0) {
        throw new IllegalStateException("javac failed on " + project.path());
      }
      return new Seconds((System.nanoTime() - start) / 1e9, (threadTime() - used) / 1e9);
    }

    double median(ToDoubleFunction<Seconds> clock) {
      return runs.stream().mapToDouble(clock).sorted().toArray()[runs.size() / 2];
    }
  }

  private CompileTime() {}

  public static void main(String[] arguments) throws IOException {
    Installation installed = Installation.get();
    Folder small = program(PACKAGES);
    Folder large = program(10 * PACKAGES);
    List<String> options = installed.compilerOptions(outputOf(small));

    Build usual = new Build("Both layouts", small, options);
    List<Build> builds = new ArrayList<>();
    builds.add(usual);
    builds.add(
        new Build("`-Acolonnade.baseline=false`", small, options, "-Acolonnade.baseline=false"));
    if (!RELEASED.isEmpty()) {
      builds.add(released(installed, small));
    }
    for (int run = 0; run < WARMUP_RUNS; run++) {
      for (Build build : builds) {
        build.compile();
      }
    }
    builds.add(
        new Build("Ten times the program", large, installed.compilerOptions(outputOf(large))));
    for (int run = 0; run < RUNS; run++) {
      for (Build build : builds) {
        build.runs().add(build.compile());
      }
    }
    print(builds, usual);
  }

  private static Build released(Installation installed, Folder project) throws IOException {
    return new Build(
        "The released version",
        project,
        "-d",
        outputOf(project),
        "-classpath",
        installed.classPath(releasedJar("runtime"), releasedJar("annotations")),
        "-processorpath",
        releasedJar("processor"));
  }

  private static Path releasedJar(String module) throws IOException {
    Path target = Path.of(RELEASED, module, "target");
    try (Stream<Path> files = Files.list(target)) {
      return files
          .filter(file -> file.getFileName().toString().matches("colonnade-\\w+-[\\d.]+\\.jar"))
          .findFirst()
          .orElseThrow(() -> new IOException(target + " has no jar. Run mvn package there."));
    }
  }

  private static void print(List<Build> builds, Build usual) {
    System.out.printf(
        "%d components, %d systems, JDK %s, %d cores, median of %d runs%n%n",
        PACKAGES * LargeProgram.COMPONENTS_PER_PACKAGE,
        PACKAGES * LargeProgram.SYSTEMS_PER_PACKAGE,
        Runtime.version(),
        Runtime.getRuntime().availableProcessors(),
        RUNS);
    System.out.println("| Build | Elapsed | Ratio | CPU time | Ratio |");
    System.out.println("| --- | ---: | ---: | ---: | ---: |");
    for (Build build : builds) {
      System.out.printf(
          Locale.ROOT,
          "| %s | %.1f s | %.2f | %.1f s | %.2f |%n",
          build.label(),
          build.median(Seconds::elapsed),
          build.median(Seconds::elapsed) / usual.median(Seconds::elapsed),
          build.median(Seconds::cpu),
          build.median(Seconds::cpu) / usual.median(Seconds::cpu));
    }
  }

  /** Writes a program, and an argument file of its sources. */
  private static Folder program(int packages) throws IOException {
    Folder project = Folder.fresh("compile-time-" + packages);
    LargeProgram.write(project, packages);
    return project.write(
        "sources.txt",
        project.files(".java").stream()
            .map(file -> '"' + project.resolve(file).toString().replace('\\', '/') + '"')
            .collect(Collectors.joining("\n")));
  }

  private static String sourcesOf(Folder project) {
    return "@" + project.resolve("sources.txt");
  }

  private static String outputOf(Folder project) {
    return project.resolve("out").toString();
  }

  private static long threadTime() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }
}
