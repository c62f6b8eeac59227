package dev.colonnade.benchmarks.operation;

/** One task on one library, set up and ready to repeat. */
public interface Operation extends AutoCloseable {
  /** Does the work once. The result only keeps the JIT from dropping it. */
  long run();

  /** Untimed work before each run of a task that {@link Task#needsPreparing()}. */
  default void prepare() {}

  /** A hash of what the runs so far have computed, equal on every library. */
  long digest();

  @Override
  void close();
}
