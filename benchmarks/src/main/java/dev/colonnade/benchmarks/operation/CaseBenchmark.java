package dev.colonnade.benchmarks.operation;

import dev.colonnade.benchmarks.game.Contender;
import dev.colonnade.benchmarks.game.Heap;
import java.lang.ref.Reference;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The ways in which JMH measures a case. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class CaseBenchmark {
  /** Times an operation that can simply be repeated. */
  @Benchmark
  public long repeated(Ready ready) {
    return ready.operation.run();
  }

  /** Times an operation without the preparation that each run needs. */
  @Benchmark
  public long prepared(Prepared prepared) {
    return prepared.operation.run();
  }

  /** Weighs a world: the reachable heap with it, less that without it. */
  @Benchmark
  public void weighed(CaseParameters parameters, Weight weight) {
    Case c = parameters.toCase();
    // A first, tiny world loads the classes, whose statics are no cost of an entity.
    Worlds.filled(c.tiny()).close();
    long before = Heap.liveBytes();
    Contender world = Worlds.filled(c);
    try (world) {
      world.step();
      world.forgetHandles();
      weight.bytes = Heap.liveBytes() - before;
    } finally {
      Reference.reachabilityFence(world);
    }
  }

  /** Weighs the packets of a tick. */
  @Benchmark
  public void sent(CaseParameters parameters, Weight weight) {
    weight.bytes = ReplicationOperations.bytesPerTick(parameters.toCase());
  }

  /** The name of the method that measures a task. */
  public static String methodFor(Task task) {
    return task.weighsPackets()
        ? "sent"
        : task == Task.HEAP ? "weighed" : task.needsPreparing() ? "prepared" : "repeated";
  }

  /** Holds the operation for a whole fork. */
  @State(Scope.Thread)
  @SuppressWarnings("NullAway.Init") // JMH calls setUp first.
  public static class Ready {
    Operation operation;

    @Setup
    public void setUp(CaseParameters parameters) {
      operation = parameters.toCase().setUp();
    }

    @TearDown
    public void tearDown() {
      operation.close();
    }
  }

  /** Also prepares each run, which costs nothing beside runs of a millisecond and more. */
  @State(Scope.Thread)
  public static class Prepared extends Ready {
    @Setup(Level.Invocation)
    public void prepare() {
      operation.prepare();
    }
  }

  /** Carries a weight out of the fork. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Weight {
    public long bytes;
  }
}
