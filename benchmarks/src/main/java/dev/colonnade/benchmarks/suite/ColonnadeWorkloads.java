package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Claim.cost;
import static dev.colonnade.benchmarks.suite.Claim.noGarbage;
import static dev.colonnade.benchmarks.suite.Claim.speed;
import static dev.colonnade.benchmarks.suite.Claim.speedAgainstBaseline;

import dev.colonnade.benchmarks.operation.Age;
import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.Implementation;
import dev.colonnade.benchmarks.operation.Task;
import java.util.List;

/** The workloads that compare Colonnade with itself or with arrays, and their targets. */
final class ColonnadeWorkloads {
  static final List<Contest> ALL =
      List.of(
          vectors(),
          withoutSparse(),
          changed(),
          parallel(),
          smallWorld(),
          garbage(),
          snapshot(),
          collections(),
          checksum(),
          saving(),
          scaling(),
          shooter());

  private ColonnadeWorkloads() {}

  private static Contest vectors() {
    return new Contest(
        "vectors",
        Suite.FEATURES,
        "Vectorisation",
        "Move on 100,000 entities, with and without the JIT's auto-vectoriser. A loop that it does"
            + " not vectorise takes the same time either way.",
        age ->
            List.of(
                speed(
                    "Speed against -XX:-UseSuperWord",
                    Case.of(Task.MOVE, age),
                    Case.of(Task.UNVECTORISED_MOVE, age))));
  }

  private static Contest withoutSparse() {
    return new Contest(
        "without-sparse",
        Suite.FEATURES,
        "Excluding a sparse component",
        "Move on 100,000 entities, with @Without a sparse component that a random 1% of them have.",
        age ->
            List.of(
                cost(
                        "Time against plain move",
                        Case.of(Task.MOVE_WITHOUT_SPARSE, age),
                        List.of(Case.of(Task.MOVE, age)))
                    .mustReach(3)));
  }

  private static Contest changed() {
    return new Contest(
        "changed",
        Suite.FEATURES,
        "Change detection",
        "Write the score of 100 random entities of 100,000, then run a system that sets a rank to"
            + " the score's square root, with @Changed and without. Both times include the writes.",
        age ->
            List.of(
                speed(
                        "Speed against a full pass",
                        Case.of(Task.RANK_CHANGED, age),
                        Case.of(Task.RANK_ALL, age))
                    .mustReach(10)
                    .aim(50)));
  }

  private static Contest parallel() {
    return new Contest(
        "parallel",
        Suite.FEATURES,
        "Heavy parallel system",
        "Eight steps of an orbit, each with a square root and a division, for 100,000 entities.",
        age ->
            List.of(
                speed(
                        "Two threads against one",
                        Case.of(Task.ORBIT_ON_TWO, age),
                        Case.of(Task.ORBIT, age))
                    .mustReach(1.7)
                    .aim(1.9)));
  }

  private static Contest smallWorld() {
    return new Contest(
        "small-world",
        Suite.FEATURES,
        "Threads on a small world",
        "Six systems, of which one is parallel and several may overlap, on 100 entities.",
        age ->
            List.of(
                cost(
                        "Time on two threads against one",
                        Case.of(Task.PARALLEL_FRAME_ON_TWO, age).with(100),
                        List.of(Case.of(Task.PARALLEL_FRAME, age).with(100)))
                    .mustReach(1.2)));
  }

  private static Contest garbage() {
    return new Contest(
        "garbage",
        Suite.FEATURES,
        "Garbage",
        "On 100,000 entities: a system that reads a random other entity through a Lookup of views;"
            + " move as a chunk system; and move followed by a system sorted by position.",
        age ->
            List.of(
                noGarbage("Lookup views, per entity", Case.of(Task.FOLLOW, age)),
                noGarbage("Chunk system, per entity", Case.of(Task.CHUNK_MOVE, age)),
                noGarbage("Sorted system, per entity", Case.of(Task.SORT, age))));
  }

  private static Contest snapshot() {
    return new Contest(
        "snapshot",
        Suite.SAVING,
        "Snapshot and restore",
        "A reused snapshot of 100,000 entities, against System.arraycopy of four float columns and"
            + " a table of one long per entity.",
        age -> {
          Case snapshot = Case.of(Task.SNAPSHOT, age);
          List<Case> copy = List.of(snapshot.on(Implementation.ARRAYS));
          return List.of(
              cost("Snapshot's time against arraycopy", snapshot, copy).mustReach(3).aim(1.5),
              cost("Restore's time against arraycopy", Case.of(Task.RESTORE, age), copy)
                  .mustReach(3)
                  .aim(1.5),
              noGarbage("Garbage per entity on reuse", snapshot));
        });
  }

  private static Contest collections() {
    return new Contest(
        "collections",
        Suite.SAVING,
        "Snapshot and restore of collections",
        "10,000 entities that each hold a list of up to eight records and a map of up to four numbers, against a hand-written deep copy there and back.",
        age -> {
          Case rewind = Case.of(Task.REWIND_COLLECTIONS, Age.FRESH).with(10_000);
          return age == Age.FRESH
              ? List.of(
                  cost(
                          "Time against a hand-written deep copy",
                          rewind,
                          List.of(rewind.on(Implementation.ARRAYS)))
                      .mustReach(1.5))
              : List.of();
        });
  }

  private static Contest checksum() {
    return new Contest(
        "checksum",
        Suite.SAVING,
        "Checksum",
        "checksum() of 100,000 entities with four float fields. The yardstick is System.arraycopy"
            + " of those fields and of a table of one long per entity.",
        age -> {
          Case copy = Case.of(Task.SNAPSHOT, age).on(Implementation.ARRAYS);
          return List.of(
              cost("Time against arraycopy", Case.of(Task.CHECKSUM, age), List.of(copy)));
        });
  }

  private static Contest saving() {
    return new Contest(
        "save-load",
        Suite.SAVING,
        "Save and load",
        "The binary format, to and from memory. Growth is the time per entity at 1,000,000 entities"
            + " against that at 100,000.",
        age ->
            List.of(
                growth("save", Task.SAVE, age),
                growth("load", Task.LOAD, age),
                Claim.garbage(
                        "Garbage per entity of a load of 1,000,000",
                        Case.of(Task.LOAD, age).with(1_000_000))
                    .mustReach(40)));
  }

  private static Contest scaling() {
    return new Contest(
        "scaling",
        Suite.SCALING,
        "Scaling",
        "Move, spawn and despawn, each timed alone. Growth is the time per entity at 1,000,000"
            + " entities against that at 100,000.",
        age ->
            List.of(
                growth("move", Task.MOVE, age),
                growth("spawn", Task.SPAWN, age),
                growth("despawn", Task.DESPAWN, age)));
  }

  private static Claim growth(String name, Task task, Age age) {
    Case small = Case.of(task, age);
    return cost("Growth of " + name, small.with(1_000_000), List.of(small)).mustReach(2);
  }

  private static Contest shooter() {
    return new Contest(
        "shooter",
        Suite.SHOOTER,
        "The shooter",
        "The sample game's whole tick, with 100,000 entities of which 5% die each second.",
        age -> List.of(speedAgainstBaseline(Case.of(Task.SHOOTER, age)).mustReach(5).aim(15)));
  }
}
