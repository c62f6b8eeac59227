package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.CaseBenchmark;
import dev.colonnade.harness.report.Estimate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Measures one case with JMH. */
record Jmh(Settings settings) {
  /** Measures in one new JVM, or in this one in a smoke test. */
  Readings measure(Case nominal) throws RunnerException {
    Case c = settings.sized(nominal);
    ChainedOptionsBuilder options = options(c).forks(settings.pace() == Pace.SMOKE ? 0 : 1);
    if (c.task().isWeighed() || c.task().startsCold()) {
      options.warmupIterations(0).measurementIterations(1).mode(Mode.SingleShotTime);
    }
    if (c.task().isWeighed()) {
      return new Readings(perEntity(secondary(run(options), "bytes"), c), List.of());
    }
    RunResult result = run(options.addProfiler(GCProfiler.class));
    // JMH's count of garbage includes a set-up that falls within a measured iteration.
    boolean countsSetUp = c.task().needsPreparing() || c.task().startsCold();
    return new Readings(
        perEntity(result.getPrimaryResult(), c),
        countsSetUp ? List.of() : perEntity(secondary(result, "gc.alloc.rate.norm"), c));
  }

  /** Counts hardware events per entity and run, in the order given. */
  List<Estimate> count(Case nominal, List<String> events) throws RunnerException {
    Case c = settings.sized(nominal);
    RunResult result =
        run(
            options(c)
                .forks(settings.forks(c))
                .addProfiler("perfnorm", "events=" + String.join(",", events)));
    return events.stream()
        .map(event -> Readings.estimate(perEntity(secondary(result, event), c)))
        .toList();
  }

  private ChainedOptionsBuilder options(Case c) {
    Pace pace = settings.pace();
    long stretch = pace.stretch(c);
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(CaseBenchmark.class.getName() + "." + CaseBenchmark.methodFor(c.task()) + "$")
            .warmupIterations(Pace.iterations(pace.warmups, c))
            .warmupTime(TimeValue.milliseconds(pace.warmupMillis * stretch))
            .measurementIterations(Pace.iterations(pace.samples, c))
            .measurementTime(TimeValue.milliseconds(pace.sampleMillis * stretch))
            .jvmArgs(
                Stream.of(settings.jvm().quietFlags(), c.task().jvmFlags(), settings.jvmArguments())
                    .flatMap(List::stream)
                    .toArray(String[]::new))
            .shouldFailOnError(true)
            .verbosity(settings.profilers().isEmpty() ? VerboseMode.SILENT : VerboseMode.NORMAL);
    if (!settings.jvm().equals(Jvm.current())) {
      options.jvm(settings.jvm().executable().toString());
    }
    c.parameters().forEach(options::param);
    for (String profiler : settings.profilers()) {
      String[] nameAndOptions = (profiler.contains(":") ? profiler : profiler + ":").split(":", 2);
      options.addProfiler(nameAndOptions[0], nameAndOptions[1]);
    }
    return options;
  }

  private static RunResult run(ChainedOptionsBuilder options) throws RunnerException {
    return new Runner(options.build()).runSingle();
  }

  /** Perf adds a suffix such as {@code :u} to an event that it may count only in part. */
  private static Result<?> secondary(RunResult result, String name) {
    return result.getSecondaryResults().keySet().stream()
        .filter(key -> key.equals(name) || key.startsWith(name + ":"))
        .findFirst()
        .<Result<?>>map(result.getSecondaryResults()::get)
        .orElseThrow(() -> new IllegalStateException("JMH did not report " + name + "."));
  }

  private static List<Double> perEntity(Result<?> result, Case c) {
    // A packet is weighed whole.
    double visits = c.task().weighsPackets() ? 1 : (double) c.entities() * c.task().stepsPerRun();
    List<Double> values = new ArrayList<>();
    result
        .getStatistics()
        .getRawData()
        .forEachRemaining(
            reading ->
                values.addAll(
                    Collections.nCopies(reading.getValue().intValue(), reading.getKey() / visits)));
    return values;
  }
}
