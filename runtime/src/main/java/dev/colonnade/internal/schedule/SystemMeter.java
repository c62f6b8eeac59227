package dev.colonnade.internal.schedule;

import dev.colonnade.SystemStats;
import org.jspecify.annotations.Nullable;

/**
 * Measures the runs of one system, for {@code stats()}, Flight Recorder and the inspector. It is
 * left alone while all are off.
 */
final class SystemMeter {
  private final String name;
  private long runs;
  private long entities;
  private long nanos;
  private long startedAt;
  private @Nullable Object flightEvent;

  SystemMeter(String name) {
    this.name = name;
  }

  void start() {
    flightEvent = FlightRecording.begin();
    startedAt = System.nanoTime();
  }

  void stop(int visited) {
    nanos += System.nanoTime() - startedAt;
    runs++;
    entities += visited;
    if (flightEvent != null) {
      FlightRecording.commit(flightEvent, name, visited);
      flightEvent = null;
    }
  }

  void addNanos(long more) {
    nanos += more;
  }

  void reset() {
    runs = 0;
    entities = 0;
    nanos = 0;
  }

  /** Writes the runs, the entities and the nanoseconds, from a place on. */
  void read(long[] into, int at) {
    into[at] = runs;
    into[at + 1] = entities;
    into[at + 2] = nanos;
  }

  SystemStats totals() {
    return new Totals(name, runs, entities, nanos);
  }

  private record Totals(String name, long runs, long entities, long nanos) implements SystemStats {}
}
