package dev.colonnade.harness;

import dev.colonnade.harness.report.Report;
import dev.colonnade.harness.report.Run;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs a {@link Scenario} on both layouts, each in a JVM of its own, and reports the difference.
 *
 * <pre>{@code
 * Comparison.of(Battle.class).entities(10_000, 100_000).run(Path.of("target/report"));
 * }</pre>
 *
 * <p>Both layouts run the same number of steps, so that their checksums can be compared.
 */
public final class Comparison {
  private final Class<? extends Scenario<?>> scenario;
  private String title;
  private String command;
  private List<Integer> sizes = List.of(100_000);
  private int warmupSteps = 300;
  private int steps = 300;
  private List<String> jvmArguments = List.of();
  private boolean checksumsMustAgree = true;
  private PrintStream progress = System.out;

  private Comparison(Class<? extends Scenario<?>> scenario) {
    this.scenario = scenario;
    this.title = scenario.getSimpleName();
    this.command = "java " + System.getProperty("sun.java.command", scenario.getName());
  }

  /**
   * Starts to set up a comparison.
   *
   * @throws IllegalArgumentException if the class has no constructor without parameters
   */
  public static Comparison of(Class<? extends Scenario<?>> scenario) {
    require(
        !Modifier.isAbstract(scenario.getModifiers())
            && Stream.of(scenario.getDeclaredConstructors())
                .anyMatch(constructor -> constructor.getParameterCount() == 0),
        scenario.getName()
            + " cannot be made in a new JVM. Make it a top-level or static class, not abstract,"
            + " with a constructor that has no parameters.");
    return new Comparison(scenario);
  }

  /** Names the report. The default is the scenario's simple name. */
  public Comparison title(String title) {
    this.title = Objects.requireNonNull(title, "title");
    return this;
  }

  /** Sets the command that the report gives for repeating it. The default is this JVM's. */
  public Comparison command(String command) {
    this.command = Objects.requireNonNull(command, "command");
    return this;
  }

  /** Sets the sizes to measure. The default is 100,000. */
  public Comparison entities(int... counts) {
    require(
        counts.length > 0 && IntStream.of(counts).allMatch(count -> count > 0),
        "Give one or more positive entity counts, not " + Arrays.toString(counts) + ".");
    this.sizes = IntStream.of(counts).distinct().sorted().boxed().toList();
    return this;
  }

  /** Sets the untimed steps in which the JIT compiles and the world ages. The default is 300. */
  public Comparison warmupSteps(int count) {
    require(count >= 0, "Give zero or more warm-up steps, not " + count + ".");
    this.warmupSteps = count;
    return this;
  }

  /** Sets the timed steps, at least 10. The default is 300. */
  public Comparison steps(int count) {
    require(
        count >= Trial.SAMPLES,
        "Give at least " + Trial.SAMPLES + " steps, one for each sample, not " + count + ".");
    this.steps = count;
    return this;
  }

  /** Sets the flags of the measuring JVMs. By default they have none, not even this JVM's. */
  public Comparison jvmArguments(String... arguments) {
    this.jvmArguments = List.of(arguments);
    return this;
  }

  /** Accepts different checksums, which a program that depends on iteration order has. */
  public Comparison allowDifferentChecksums() {
    this.checksumsMustAgree = false;
    return this;
  }

  /** Sets where progress and the ratios are printed. The default is standard output. */
  public Comparison progress(PrintStream out) {
    this.progress = Objects.requireNonNull(out, "out");
    return this;
  }

  /**
   * Measures, and writes the report into a directory as {@link Report#writeTo} does.
   *
   * @throws IllegalStateException if the scenario throws; or if the checksums differ, in which case
   *     the report has been written and the message says where the layouts part
   */
  public Report run(Path directory) {
    // A directory that cannot be written should fail before the measuring, not after it.
    try {
      Files.createDirectories(directory);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot make the directory " + directory + ": " + e, e);
    }
    Fork fork = new Fork(scenario, jvmArguments, progress);
    List<Pair> pairs = sizes.stream().map(size -> measure(fork, size)).toList();
    Run run = Run.here("JDK " + System.getProperty("java.version"), command, settings());
    Report report = ComparisonReport.of(title, run, pairs);
    progress.println("Report: " + report.writeTo(directory).toAbsolutePath());
    for (Pair pair : pairs) {
      if (checksumsMustAgree && !pair.agrees()) {
        throw new IllegalStateException(
            pair.checksums()
                + " The layouts did different work: the scenario depends on iteration order, entity"
                + " ids or a clock. If that is intended, call allowDifferentChecksums().\n"
                + fork.findDivergence(trial(Layout.CHUNKS, pair.entities())));
      }
    }
    return report;
  }

  private Pair measure(Fork fork, int entities) {
    Function<Layout, Outcome> run = layout -> fork.run(trial(layout, entities));
    Pair pair = new Pair(entities, run.apply(Layout.CHUNKS), run.apply(Layout.AGGREGATION));
    progress.printf(
        Locale.ROOT,
        "Chunks run at %.2f times the speed of aggregation; the checksums %s.%n%n",
        pair.speedup().value(),
        pair.agrees() ? "agree" : "DIFFER");
    return pair;
  }

  private Trial trial(Layout layout, int entities) {
    return new Trial(scenario.getName(), layout, entities, warmupSteps, steps);
  }

  private String settings() {
    return String.format(
        Locale.ROOT,
        "One JVM per layout and size, with %s; %,d steps of warm-up, then %,d in %d samples",
        jvmArguments.isEmpty() ? "default flags" : String.join(" ", jvmArguments),
        warmupSteps,
        steps,
        Trial.SAMPLES);
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new IllegalArgumentException(message);
    }
  }
}
