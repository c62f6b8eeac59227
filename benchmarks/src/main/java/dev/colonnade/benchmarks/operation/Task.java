package dev.colonnade.benchmarks.operation;

import dev.colonnade.benchmarks.gamesuite.Script;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one run of an operation does. The workloads describe each. */
public enum Task {
  STATUS(Script.STATUS),
  SPARSE_STATUS(Script.STATUS),
  TURNOVER(Script.TURNOVER),
  CHASE(Script.CHASE),
  TREE(Script.TREE),
  TREE_TURNOVER(Script.TREE_TURNOVER),
  SORTED(Script.SORTED),
  OBJECTS(Script.MOVE),
  RECORD_QUERY(Script.MOVE),
  INTERFACE_QUERY(Script.MOVE),
  WHOLE_FRAME(Script.FRAME),
  FIRST_FRAMES(Script.FRAME),
  MOVE(""),
  UNVECTORISED_MOVE("-XX:-UseSuperWord", "-XX:-UseSuperWord"),
  MOVE_WITHOUT_SPARSE("@Without sparse"),
  FRAGMENTED_MOVE(""),
  FRAME(""),
  WILDFIRE(""),
  RESPAWN(""),
  SPAWN("spawn"),
  DESPAWN("despawn"),
  ADD_REMOVE(""),
  SPARSE_ADD_REMOVE("sparse"),
  BULK_ADD_REMOVE("Selection"),
  RANDOM_READ(""),
  SPARSE_RANDOM_READ("sparse"),
  RANK_CHANGED("@Changed"),
  RANK_ALL("full pass"),
  ORBIT("one thread"),
  ORBIT_ON_TWO("two threads"),
  PARALLEL_FRAME("one thread"),
  PARALLEL_FRAME_ON_TWO("two threads"),
  FOLLOW("Lookup views"),
  CHUNK_MOVE("chunk system"),
  SORT("sorted system"),
  INDEX("Index"),
  INDEX_BY_MAP("HashMap of tiles"),
  LINKS("Links"),
  LINKS_BY_MAP("HashMap of targets"),
  LEAVE_A_CROWD("one target"),
  LEAVE_A_FEW("ten to a target"),
  FLOCK("Nearby"),
  FLOCK_ON_GRID("hand-written grid"),
  SNAPSHOT("snapshot"),
  RESTORE("restore"),
  REWIND_COLLECTIONS("snapshot and restore"),
  CHECKSUM("checksum"),
  SAVE("save"),
  LOAD("load"),
  CAPTURE("capture"),
  SERVE_1("capture and 1 connection"),
  SERVE_10("capture and 10 connections"),
  SERVE_100("capture and 100 connections"),
  IDLE_PACKET("nothing changed"),
  PACKET("1% moved"),
  SHOOTER(""),
  INSPECTED_SHOOTER("inspected"),
  INSPECTOR_SEARCH("search"),
  // Only the serial collector, told to leave no gaps, reports the heap to the byte.
  HEAP("", "-XX:+UseSerialGC -XX:MarkSweepDeadRatio=0");

  private static final int COLD_STEPS = 300;

  private final String label;
  private final String jvmFlags;
  private final @Nullable Script script;

  Task(Script script) {
    this("", "", script);
  }

  Task(String label) {
    this(label, "");
  }

  Task(String label, String jvmFlags) {
    this(label, jvmFlags, null);
  }

  Task(String label, String jvmFlags, @Nullable Script script) {
    this.label = label;
    this.jvmFlags = jvmFlags;
    this.script = script;
  }

  /** What it computes, if it is a row of the game suite. */
  public Optional<Script> script() {
    return Optional.ofNullable(script);
  }

  /** Whether it is run once in each JVM, with no warm-up. */
  public boolean startsCold() {
    return this == FIRST_FRAMES;
  }

  /** Whether its cost is the bytes of a packet. */
  public boolean weighsPackets() {
    return this == IDLE_PACKET || this == PACKET;
  }

  /** Whether its cost is in bytes, which one run shows. */
  public boolean isWeighed() {
    return this == HEAP || weighsPackets();
  }

  /** The steps in one run. Times are given per step. */
  public int stepsPerRun() {
    return startsCold() ? COLD_STEPS : 1;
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
