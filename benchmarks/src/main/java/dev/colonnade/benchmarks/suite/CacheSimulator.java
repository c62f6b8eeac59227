package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.SimulatedMain;
import dev.colonnade.harness.report.Estimate;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Counts misses in Cachegrind's cache simulation. It runs under Callgrind, which can switch the
 * simulation on for the counted ticks alone: set-up then costs little, and leaves nothing to
 * subtract. One JVM plays all the points of a layout, so that it compiles the game once.
 */
record CacheSimulator(Settings settings) implements MissCounter {
  private static final List<String> VALGRIND =
      List.of(
          "valgrind",
          "--tool=callgrind",
          "--cache-sim=yes",
          "--instr-atstart=no",
          // The JIT rewrites code, and its null checks are faults that need exact registers.
          "--smc-check=all-non-file",
          "--vex-iropt-register-updates=allregs-at-mem-access",
          "--I1=32768,8,64",
          "--D1=32768,8,64",
          "--LL=33554432,16,64");

  // No thread but the game's runs while misses are counted, and the heap need not grow.
  private static final List<String> JVM_FLAGS =
      List.of("-XX:+UseSerialGC", "-Xbatch", "-XX:-TieredCompilation", "-Xms2g");

  static boolean exists() {
    return Tools.output("valgrind", "--version").isPresent();
  }

  @Override
  public String label() {
    return "Simulated";
  }

  @Override
  public String method() {
    return "Cachegrind's simulation, run by Callgrind: 32 KiB L1 and 32 MiB last-level caches, no"
        + " prefetcher; reads and writes of data over 2 to 60 ticks, after twice as many; "
        + String.join(" ", JVM_FLAGS);
  }

  @Override
  public Map<Case, Misses> count(List<Case> cases, Progress progress) throws IOException {
    Map<Case, Misses> misses = new ConcurrentHashMap<>();
    List<Callable<Boolean>> layouts = new ArrayList<>();
    for (List<Case> layout :
        cases.stream()
            .collect(Collectors.groupingBy(Case::on, TreeMap::new, Collectors.toList()))
            .values()) {
      layouts.add(
          () -> {
            misses.putAll(simulate(layout, progress));
            return true;
          });
    }
    ExecutorService pool = Executors.newFixedThreadPool(settings.jobs());
    try {
      for (Future<Boolean> layout : pool.invokeAll(layouts)) {
        layout.get();
      }
      return misses;
    } catch (ExecutionException e) {
      throw new IOException("The cache simulation failed.", e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("The cache simulation was interrupted.", e);
    } finally {
      pool.shutdownNow();
    }
  }

  private Map<Case, Misses> simulate(List<Case> cases, Progress progress) throws IOException {
    Path directory = Files.createTempDirectory("colonnade-misses");
    Path counts = directory.resolve("counts");
    Process process = new ProcessBuilder(command(cases, counts)).redirectErrorStream(true).start();
    try (BufferedReader output = process.inputReader()) {
      Map<Case, Misses> misses = new HashMap<>();
      for (Case c : cases) {
        whenWaiting(process, output, "instrumentation on");
        whenWaiting(process, output, "zero");
        whenWaiting(process, output, "dump", "instrumentation off");
        int entities = settings.sized(c).entities();
        Path dump = Path.of(counts + "." + (misses.size() + 1));
        misses.put(
            c, parse(Files.readAllLines(dump), (long) entities * SimulatedMain.ticks(entities)));
        progress.done(c, "simulated");
      }
      return misses;
    } finally {
      process.destroyForcibly().onExit().join();
      try (Stream<Path> files = Files.list(directory)) {
        for (Path file : files.toList()) {
          Files.delete(file);
        }
      }
      Files.delete(directory);
    }
  }

  private List<String> command(List<Case> cases, Path counts) {
    List<String> command = new ArrayList<>(VALGRIND);
    command.add("--callgrind-out-file=" + counts);
    command.add(settings.jvm().executable().toString());
    command.addAll(JVM_FLAGS);
    command.addAll(settings.jvmArguments());
    command.addAll(List.of("-cp", System.getProperty("java.class.path", ".")));
    command.addAll(List.of(SimulatedMain.class.getName(), cases.get(0).on().name()));
    for (Case c : cases) {
      command.add(Integer.toString(settings.sized(c).entities()));
      command.add(Integer.toString(c.deathPercent()));
    }
    return command;
  }

  /** Gives Callgrind orders once the game has stopped, then lets the game go on. */
  private static void whenWaiting(Process process, BufferedReader output, String... orders)
      throws IOException {
    StringJoiner skipped = new StringJoiner("\n");
    for (String line = output.readLine();
        !SimulatedMain.WAITING.equals(line);
        line = output.readLine()) {
      if (line == null) {
        throw new IOException("The JVM ended early under Valgrind:\n" + skipped);
      }
      skipped.add(line);
    }
    for (String order : orders) {
      if (Tools.output("vgdb", "--pid=" + process.pid(), order).isEmpty()) {
        throw new IOException("vgdb could not send Callgrind '" + order + "'.");
      }
    }
    process.getOutputStream().write('\n');
    process.getOutputStream().flush();
  }

  /** Reads a dump, whose summary line leaves off the events at its end that never happened. */
  static Misses parse(List<String> dump, long entityTicks) throws IOException {
    List<String> events = fields(dump, "events:");
    List<String> totals = fields(dump, "summary:");
    Function<Set<String>, Estimate> sum =
        wanted ->
            Estimate.exactly(
                IntStream.range(0, totals.size())
                        .filter(i -> wanted.contains(events.get(i)))
                        .mapToDouble(i -> Double.parseDouble(totals.get(i)))
                        .sum()
                    / entityTicks);
    return new Misses(sum.apply(Set.of("D1mr", "D1mw")), sum.apply(Set.of("DLmr", "DLmw")));
  }

  private static List<String> fields(List<String> dump, String key) throws IOException {
    return dump.stream()
        .filter(line -> line.startsWith(key))
        .map(line -> List.of(line.substring(key.length()).strip().split(" +", -1)))
        .findFirst()
        .orElseThrow(() -> new IOException("Callgrind's dump has no line '" + key + "'."));
  }
}
