package dev.colonnade.benchmarks.operation;

import java.util.List;

/** What one run of an operation does. The workloads describe each. */
public enum Task {
  MOVE(""),
  UNVECTORISED_MOVE("-XX:-UseSuperWord", "-XX:-UseSuperWord"),
  FRAGMENTED_MOVE(""),
  FRAME(""),
  WILDFIRE(""),
  RESPAWN(""),
  SPAWN("spawn"),
  DESPAWN("despawn"),
  ADD_REMOVE(""),
  BULK_ADD_REMOVE("Selection"),
  RANDOM_READ(""),
  RANK_CHANGED("@Changed"),
  RANK_ALL("full pass"),
  ORBIT("one thread"),
  ORBIT_ON_TWO("two threads"),
  PARALLEL_FRAME("one thread"),
  PARALLEL_FRAME_ON_TWO("two threads"),
  FOLLOW("Lookup views"),
  CHUNK_MOVE("chunk system"),
  SORT("sorted system"),
  SNAPSHOT("snapshot"),
  RESTORE("restore"),
  SAVE("save"),
  LOAD("load"),
  SHOOTER(""),
  // Only the serial collector, told to leave no gaps, reports the heap to the byte.
  HEAP("", "-XX:+UseSerialGC -XX:MarkSweepDeadRatio=0");

  private final String label;
  private final String jvmFlags;

  Task(String label) {
    this(label, "");
  }

  Task(String label, String jvmFlags) {
    this.label = label;
    this.jvmFlags = jvmFlags;
  }

  /** What tells it from the other tasks in a table; empty for a workload's main task. */
  public String label() {
    return label;
  }

  /** The flags that its JVM needs. */
  public List<String> jvmFlags() {
    return jvmFlags.isEmpty() ? List.of() : List.of(jvmFlags.split(" ", -1));
  }

  /** Whether a run has to be undone before the next. */
  public boolean needsPreparing() {
    return this == SPAWN || this == DESPAWN;
  }
}
