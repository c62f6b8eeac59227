package dev.colonnade.benchmarks;

import dev.colonnade.benchmarks.operation.Age;
import dev.colonnade.benchmarks.operation.Implementation;
import dev.colonnade.benchmarks.suite.Jvm;
import dev.colonnade.benchmarks.suite.Pace;
import dev.colonnade.benchmarks.suite.Settings;
import dev.colonnade.benchmarks.suite.Suite;
import dev.colonnade.benchmarks.suite.Workload;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what is measured, and how. */
final class RunOptions {
  @Option(
      names = {"-s", "--suite"},
      split = ",",
      paramLabel = "SUITE",
      description = "Suites to run. Default: all but misses.")
  private List<Suite> suites = new ArrayList<>();

  @Option(
      names = {"-w", "--workload"},
      split = ",",
      paramLabel = "NAME",
      description = "Single workloads to run.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = {"-i", "--implementation"},
      split = ",",
      paramLabel = "NAME",
      description =
          "Only these of: colonnade, aggregation, arrays, artemis, ashley, dominion, fleks.")
  private List<Implementation> implementations = new ArrayList<>();

  @Option(
      names = {"-a", "--age"},
      split = ",",
      paramLabel = "AGE",
      description = "Only fresh worlds, or only aged ones.")
  private List<Age> ages = new ArrayList<>();

  @Option(
      names = {"-e", "--entities"},
      split = ",",
      paramLabel = "N",
      description = "Only the cases of these sizes. The game suite has 2000 and 50000.")
  private List<Integer> sizes = new ArrayList<>();

  @Option(
      names = {"-q", "--quick"},
      description = "One JVM per case, for a first look.")
  private boolean quick;

  @Option(names = "--full", description = "Long iterations, and the slowest cases too.")
  private boolean full;

  @Option(
      names = {"-f", "--forks"},
      paramLabel = "N",
      description = "JVMs per case. Default: 3 in the game suite and 2 elsewhere.")
  private @Nullable Integer forks;

  @Option(names = "--smoke", description = "Run each case once, tiny, to see that it works.")
  private boolean smoke;

  @Option(
      names = "--jvm",
      paramLabel = "JDK",
      description = "Measure on this JDK: its directory or its java. Default: this one.")
  private @Nullable Path jdk;

  @Option(
      names = "--jvm-arg",
      paramLabel = "FLAG",
      description = "A flag for the measuring JVMs, like --jvm-arg=-XX:+UseParallelGC.")
  private List<String> jvmArguments = new ArrayList<>();

  @Option(
      names = "--profiler",
      paramLabel = "NAME",
      description = "Add a JMH profiler, like stack or comp, and show JMH's output.")
  private List<String> profilers = new ArrayList<>();

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Cache simulations to run at once, one per layout. Default: 1.")
  private int jobs = 1;

  static String[] catalogue() {
    return Stream.of(Suite.values())
        .map(suite -> String.format("  %-13s%s", word(suite), ids(w -> w.suite() == suite)))
        .toArray(String[]::new);
  }

  List<Workload> workloads(boolean allByDefault) {
    for (String name : names) {
      if (Workload.all().stream().noneMatch(workload -> workload.id().equals(name))) {
        throw new IllegalArgumentException(
            "There is no workload '" + name + "'. Choose from: " + ids(w -> true) + ".");
      }
    }
    boolean all = allByDefault && suites.isEmpty() && names.isEmpty();
    return Workload.all().stream()
        .filter(
            w ->
                all
                    ? w.suite() != Suite.MISSES
                    : suites.contains(w.suite()) || names.contains(w.id()))
        .toList();
  }

  Settings settings() {
    if (jobs < 1) {
      throw new IllegalArgumentException("--jobs must be at least 1, not " + jobs + ".");
    }
    if (forks != null && forks < 1) {
      throw new IllegalArgumentException("--forks must be at least 1, not " + forks + ".");
    }
    if (quick && full) {
      throw new IllegalArgumentException("Choose one of --quick and --full.");
    }
    if (smoke && (quick || full || forks != null || jdk != null || !jvmArguments.isEmpty())) {
      throw new IllegalArgumentException(
          "--smoke runs in this JVM, once. Leave out --quick, --full, --forks, --jvm and --jvm-arg.");
    }
    return new Settings(
        smoke ? Pace.SMOKE : quick ? Pace.QUICK : full ? Pace.FULL : Pace.STANDARD,
        implementations.isEmpty()
            ? EnumSet.allOf(Implementation.class)
            : Set.copyOf(implementations),
        ages.isEmpty() ? EnumSet.allOf(Age.class) : Set.copyOf(ages),
        Set.copyOf(sizes),
        forks == null ? OptionalInt.empty() : OptionalInt.of(forks),
        jdk == null ? Jvm.current() : Jvm.at(jdk),
        jvmArguments,
        profilers,
        jobs);
  }

  /** The command that repeats the measuring on any machine, so without this one's paths. */
  String command() {
    return "java -jar benchmarks/target/benchmarks.jar"
        + (quick ? " --quick" : "")
        + (full ? " --full" : "")
        + (forks == null ? "" : " --forks " + forks)
        + (smoke ? " --smoke" : "")
        + option("--suite", suites)
        + option("--workload", names)
        + option("--implementation", implementations)
        + option("--age", ages)
        + option("--entities", sizes)
        + (jdk == null ? "" : " --jvm JDK")
        + jvmArguments.stream().map(flag -> " --jvm-arg=" + flag).collect(Collectors.joining());
  }

  private static String option(String name, List<?> values) {
    return values.isEmpty()
        ? ""
        : values.stream()
            .map(RunOptions::word)
            .collect(Collectors.joining(",", " " + name + " ", ""));
  }

  private static String word(Object value) {
    return value.toString().toLowerCase(Locale.ROOT);
  }

  private static String ids(Predicate<Workload> filter) {
    return Workload.all().stream()
        .filter(filter)
        .map(Workload::id)
        .collect(Collectors.joining(", "));
  }
}
