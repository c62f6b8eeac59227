package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Claim.cost;

import dev.colonnade.benchmarks.operation.Age;
import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.Task;
import java.util.List;

/** What replication costs a server, and its targets. */
final class ReplicationWorkloads {
  static final List<Contest> ALL = List.of(time(), packets());

  private ReplicationWorkloads() {}

  private static Contest time() {
    return new Contest(
        "replication",
        Suite.REPLICATION,
        "Replication",
        "A random 100 of 10,000 entities with four float fields move, and the world is captured. Each"
            + " connection sees them all, is written its own packet and acknowledges it at once, and"
            + " may add a fifth of a capture. The times include the moves, but the snapshot's does not.",
        age -> {
          List<Case> capture = List.of(of(Task.CAPTURE, age));
          return List.of(
              cost(
                      "Capture against a reused snapshot",
                      capture.get(0),
                      List.of(of(Task.SNAPSHOT, age)))
                  .mustReach(10),
              cost("1 connection, against capture alone", of(Task.SERVE_1, age), capture),
              cost("10 connections, against capture alone", of(Task.SERVE_10, age), capture)
                  .mustReach(3),
              cost("100 connections, against capture alone", of(Task.SERVE_100, age), capture)
                  .mustReach(21));
        });
  }

  private static Contest packets() {
    return new Contest(
        "packets",
        Suite.REPLICATION,
        "Replication packets",
        "The bytes that one connection is sent in a tick, when it sees 10,000 entities and has"
            + " acknowledged the tick before.",
        age ->
            List.of(
                Claim.bytes("Nothing changed", of(Task.IDLE_PACKET, age)).mustReach(32),
                Claim.bytes("100 positions changed", of(Task.PACKET, age)).mustReach(1600)));
  }

  private static Case of(Task task, Age age) {
    return Case.of(task, age).with(10_000);
  }
}
