package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.Task;
import dev.colonnade.harness.report.Estimate;
import dev.colonnade.harness.report.Run;
import dev.colonnade.harness.report.Section;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;

/**
 * One run of some workloads. A case that two of them share is measured once, and a case that fails
 * is named in the report without ending the run.
 */
public final class Measuring {
  private final Settings settings;
  private final Run run;
  private final PrintStream out;
  private final Map<Case, Sample> samples = new HashMap<>();
  private final Set<Case> attempted = new HashSet<>();
  private boolean failed;

  /** Prepares a run that the command repeats. */
  public Measuring(Settings settings, String command, PrintStream out) {
    this.settings = settings;
    this.run = Run.here(settings.jvm().name(), command, settings.describe());
    this.out = out;
  }

  /** Measures, handing over each section as soon as it is complete. */
  public void run(List<Workload> workloads, Consumer<Section> results) {
    List<Workload> timed = workloads.stream().filter(w -> w.suite() != Suite.MISSES).toList();
    Progress progress = new Progress(out, settings.pace(), cases(timed));
    for (Workload workload : timed) {
      if (!cases(List.of(workload)).isEmpty()) {
        results.accept(time(workload, progress));
      }
    }
    List<Sweep> sweeps =
        Sweep.all().stream()
            .filter(s -> s.suite() == Suite.MISSES && workloads.contains(s))
            .toList();
    if (!cases(sweeps).isEmpty()) {
      countMisses(sweeps, MissCounter.best(settings), results);
    }
  }

  /** Whether anything could not be measured. */
  public boolean failed() {
    return failed;
  }

  private List<Case> cases(List<? extends Workload> workloads) {
    return workloads.stream()
        .flatMap(workload -> workload.cases().stream())
        .filter(this::isWanted)
        .distinct()
        .toList();
  }

  private boolean isWanted(Case c) {
    return settings.selects(c) && settings.pace().omission(c).isEmpty();
  }

  private Section time(Workload workload, Progress progress) {
    for (List<Case> comparison : workload.comparisons()) {
      List<Case> due =
          comparison.stream().filter(c -> isWanted(c) && !attempted.contains(c)).toList();
      attempted.addAll(due);
      samples.putAll(Rounds.measure(due, settings, c -> measure(c, progress)));
    }
    Set<String> notes = new LinkedHashSet<>();
    for (Case c : cases(List.of(workload))) {
      if (!samples.containsKey(c)) {
        notes.add(
            c.on().title() + " FAILED on the " + c.age().title() + " world, and has no figure.");
      }
    }
    workload.cases().stream()
        .filter(settings::selects)
        .forEach(c -> settings.pace().omission(c).ifPresent(notes::add));
    return workload instanceof Contest contest
        ? contest.report(samples, run, List.copyOf(notes))
        : ((Sweep) workload).reportSpeed(samples, run, List.copyOf(notes));
  }

  private Optional<Readings> measure(Case c, Progress progress) {
    try {
      Readings readings = new Jmh(settings).measure(c);
      Estimate cost = readings.sample().cost();
      String unit =
          c.task().weighsPackets() ? "B/tick" : c.task() == Task.HEAP ? "B/entity" : "ns/entity";
      progress.done(
          c, String.format(Locale.ROOT, "%9.3f +- %.3f %s", cost.value(), cost.error(), unit));
      return Optional.of(readings);
    } catch (RunnerException | IllegalStateException e) {
      progress.done(c, failure(e));
      return Optional.empty();
    }
  }

  void countMisses(List<Sweep> sweeps, Optional<MissCounter> source, Consumer<Section> results) {
    if (source.isEmpty()) {
      List<String> notes =
          List.of(
              "Not measured: this machine has neither hardware counters for perf nor Valgrind.");
      sweeps.forEach(sweep -> results.accept(sweep.reportMisses(Map.of(), "", run, notes)));
      return;
    }
    MissCounter counter = source.get();
    out.println("Cache misses: " + counter.method());
    List<Case> cases = cases(sweeps);
    try {
      Map<Case, Misses> misses = counter.count(cases, new Progress(out, settings.pace(), cases));
      Run counted = Run.here(run.jdk(), run.command(), counter.method());
      sweeps.forEach(
          s -> results.accept(s.reportMisses(misses, counter.label(), counted, List.of())));
    } catch (IOException | RunnerException | IllegalStateException e) {
      out.println(failure(e));
    }
  }

  private String failure(Exception e) {
    failed = true;
    StringWriter trace = new StringWriter();
    e.printStackTrace(new PrintWriter(trace));
    return "FAILED\n" + trace;
  }
}
