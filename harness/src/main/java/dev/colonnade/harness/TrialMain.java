package dev.colonnade.harness;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.management.ThreadMXBean;
import dev.colonnade.SystemStats;
import dev.colonnade.World;
import dev.colonnade.harness.report.Estimate;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** The forked side of a comparison: reads a trial from a file and writes the outcome over it. */
final class TrialMain<W extends World> {
  /** A line of output that tells the parent that another part of the steps is done. */
  static final String PROGRESS = "colonnade-progress";

  private static final long PROGRESS_LINES = 20;

  /** Student's t for a 95% interval from {@link Trial#SAMPLES} samples. */
  private static final double T_95 = 2.262;

  private final Trial trial;
  private final Scenario<W> scenario;
  private final W world;
  private int stepsDone;
  private long entitiesStepped;

  private TrialMain(Trial trial, Scenario<W> scenario) {
    this.trial = trial;
    this.scenario = scenario;
    this.world = scenario.populate(trial.layout().builder(scenario), trial.entities());
  }

  public static void main(String[] args) {
    answer(args[0], trial -> new TrialMain<>(trial, trial.newScenario()).run());
  }

  /** Reads a trial from a file, writes the answer over it and ends the JVM. */
  static void answer(String path, Function<Trial, Object> work) {
    try {
      ObjectMapper json = new ObjectMapper();
      File file = new File(path);
      json.writeValue(file, work.apply(json.readValue(file, Trial.class)));
    } catch (Throwable e) {
      e.printStackTrace(System.err);
      System.exit(1);
    }
    // Threads that the scenario started must not keep the comparison waiting.
    System.exit(0);
  }

  private Outcome run() {
    try (world) {
      time(trial.warmupSteps());
      double[] perEntity = new double[Trial.SAMPLES];
      double[] perStep = new double[Trial.SAMPLES];
      long entities = 0;
      long allocatedBefore = allocatedBytes();
      for (int sample = 0; sample < Trial.SAMPLES; sample++) {
        int steps = (trial.steps() + sample) / Trial.SAMPLES;
        double nanos = (double) Math.max(1, time(steps));
        if (entitiesStepped == 0) {
          throw new IllegalStateException(
              "The world is empty after " + stepsDone + " steps. Keep it populated, or run fewer.");
        }
        perEntity[sample] = nanos / entitiesStepped;
        perStep[sample] = nanos / steps;
        entities += entitiesStepped;
      }
      double garbage = (double) Math.max(0, allocatedBytes() - allocatedBefore) / entities;
      double storage = (double) world.stats().bytes() / Math.max(1, world.entityCount());
      Map<String, Double> systems = profile();
      return new Outcome(
          estimate(perEntity), estimate(perStep), garbage, storage, systems, world.checksum());
    }
  }

  private Map<String, Double> profile() {
    world.systems().measure(true);
    time(trial.profiledSteps());
    Map<String, Double> nanos = new LinkedHashMap<>();
    for (SystemStats system : world.stats().systems()) {
      nanos.merge(system.name(), (double) system.nanos() / trial.profiledSteps(), Double::sum);
    }
    return nanos;
  }

  /** Runs steps, counting their entities, and returns the nanoseconds that they alone took. */
  private long time(int steps) {
    long nanos = 0;
    entitiesStepped = 0;
    for (int i = 0; i < steps; i++) {
      entitiesStepped += world.entityCount();
      long start = System.nanoTime();
      scenario.step(world);
      nanos += System.nanoTime() - start;
      advance();
    }
    return nanos;
  }

  private void advance() {
    long before = PROGRESS_LINES * stepsDone++ / trial.totalSteps();
    if (PROGRESS_LINES * stepsDone / trial.totalSteps() > before) {
      System.out.println(PROGRESS);
    }
  }

  private static long allocatedBytes() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    return Arrays.stream(threads.getThreadAllocatedBytes(threads.getAllThreadIds()))
        .filter(bytes -> bytes > 0)
        .sum();
  }

  private static Estimate estimate(double[] samples) {
    double mean = Arrays.stream(samples).sum() / samples.length;
    double squares = Arrays.stream(samples).map(x -> (x - mean) * (x - mean)).sum();
    return new Estimate(mean, T_95 * Math.sqrt(squares / (samples.length - 1) / samples.length));
  }
}
