package dev.colonnade.benchmarks.operation;

import dev.colonnade.benchmarks.colonnade.ColonnadeContender;
import dev.colonnade.replication.Replicator;
import java.util.Arrays;
import java.util.stream.LongStream;

/** A server's tick: some entities move, it captures the world, and it writes to each connection. */
final class ReplicationOperations {
  private static final int ENTITIES_PER_MOVER = 100;
  private static final int TICKS_WEIGHED = 100;
  private static final int SEQUENCE_BITS = 40;

  private final ColonnadeContender game;
  private final Replicator server;
  private final Replicator.Connection[] connections;
  private final int[] shuffledSlots;
  private final int movers;
  private int nextMover;
  private long packetsEach;

  private ReplicationOperations(Case c, ColonnadeContender game) {
    this.game = game;
    server = game.replicate();
    connections = new Replicator.Connection[connectionsOf(c.task())];
    Arrays.setAll(connections, unused -> server.connect());
    shuffledSlots = Worlds.population(c).shuffledSlots(-1);
    movers = c.task() == Task.IDLE_PACKET ? 0 : c.entities() / ENTITIES_PER_MOVER;
    // The first packets hold the whole world.
    tick();
  }

  /** Each run gives the bytes that it wrote. */
  static Operation setUp(Case c, ColonnadeContender game) {
    return new Steps(() -> {}, new ReplicationOperations(c, game)::tick, game::digest, game::close);
  }

  /** The mean over some ticks, rounded up. */
  static long bytesPerTick(Case c) {
    try (Operation ticks = c.setUp()) {
      long bytes = LongStream.range(0, TICKS_WEIGHED).map(unused -> ticks.run()).sum();
      return (bytes + TICKS_WEIGHED - 1) / TICKS_WEIGHED;
    }
  }

  private static int connectionsOf(Task task) {
    return switch (task) {
      case CAPTURE -> 0;
      case SERVE_10 -> 10;
      case SERVE_100 -> 100;
      default -> 1;
    };
  }

  private long tick() {
    for (int i = 0; i < movers; i++) {
      game.nudge(shuffledSlots[nextMover]);
      nextMover = nextMover + 1 == shuffledSlots.length ? 0 : nextMover + 1;
    }
    server.capture();
    packetsEach++;
    long bytes = 0;
    for (int number = 0; number < connections.length; number++) {
      bytes += connections[number].write().length;
      // This is what a replica would return. Its own work is done on another machine.
      connections[number].acknowledge(((long) number << SEQUENCE_BITS) + packetsEach);
    }
    return bytes;
  }
}
