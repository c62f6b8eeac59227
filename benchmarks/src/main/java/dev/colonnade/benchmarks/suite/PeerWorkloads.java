package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Claim.bytes;
import static dev.colonnade.benchmarks.suite.Claim.cost;
import static dev.colonnade.benchmarks.suite.Claim.noGarbage;
import static dev.colonnade.benchmarks.suite.Claim.speed;
import static dev.colonnade.benchmarks.suite.Claim.speedAgainstBaseline;
import static dev.colonnade.benchmarks.suite.Claim.speedAgainstPeers;
import static dev.colonnade.benchmarks.suite.Claim.timeAgainstArrays;

import dev.colonnade.benchmarks.operation.Age;
import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.Implementation;
import dev.colonnade.benchmarks.operation.Task;
import java.util.List;

/**
 * The workloads on narrow entities that the other libraries run too, with Colonnade's targets.
 * Those that change or read one entity per direct call have none, since a game does that from
 * systems.
 */
final class PeerWorkloads {
  static final List<Contest> ALL =
      List.of(move(), fragmented(), frame(), respawn(), addRemove(), commands(), read(), heap());

  private PeerWorkloads() {}

  private static Contest move() {
    return new Contest(
        "move",
        Suite.PEERS,
        "Move",
        "Position += velocity × delta, on 100,000 entities.",
        age -> {
          Case move = Case.of(Task.MOVE, age);
          return List.of(
              timeAgainstArrays(move).mustReach(1.15).aim(1),
              speedAgainstPeers(move).mustReach(8).aim(12),
              speedAgainstBaseline(move).mustReach(20).aim(40),
              noGarbage("Garbage per entity", move));
        });
  }

  private static Contest fragmented() {
    return new Contest(
        "fragmented",
        Suite.PEERS,
        "2,000 archetypes",
        "Move, on 2,000 different sets of components with 10 entities each.",
        age ->
            List.of(
                speedAgainstPeers(Case.of(Task.FRAGMENTED_MOVE, age).with(20_000))
                    .mustReach(1)
                    .aim(2)));
  }

  private static Contest frame() {
    return new Contest(
        "frame",
        Suite.PEERS,
        "Seven systems",
        "A frame of fall, move, bounce, burn, heal, revive and reload, five of which branch, on"
            + " 100,000 entities of 16 shapes.",
        age -> {
          Case frame = Case.of(Task.FRAME, age);
          return List.of(
              timeAgainstArrays(frame),
              speedAgainstPeers(frame),
              speedAgainstBaseline(frame),
              noGarbage("Garbage per entity", frame));
        });
  }

  private static Contest respawn() {
    return new Contest(
        "respawn",
        Suite.PEERS,
        "Despawn and spawn",
        "Despawn 100,000 entities, then spawn them again with two components, one call each.",
        age -> List.of(speedAgainstPeers(Case.of(Task.RESPAWN, age))));
  }

  private static Contest addRemove() {
    return new Contest(
        "add-remove",
        Suite.PEERS,
        "Add and remove",
        "Add a component with one field to each of 100,000 entities, then remove it from each: with"
            + " one call per entity, and in Colonnade also with a sparse component, and with two"
            + " calls on a Selection.",
        age -> {
          Case each = Case.of(Task.ADD_REMOVE, age);
          Case bulk = Case.of(Task.BULK_ADD_REMOVE, age);
          return List.of(
              speed("Selection against one call each", bulk, each).mustReach(10),
              speedAgainstPeers("One call each, against the peer", each),
              sparseAgainstPeers(Task.SPARSE_ADD_REMOVE, each));
        });
  }

  private static Contest commands() {
    return new Contest(
        "commands",
        Suite.PEERS,
        "Commands",
        "A system visits 100,000 entities and changes a tenth of them: half of those gain a"
            + " component, a quarter lose it, and a quarter are replaced by a new entity."
            + " Dominion is left out: its loops stop at a chunk that has become empty, so here it"
            + " would skip most of the entities.",
        age ->
            List.of(
                speedAgainstPeers(Case.of(Task.WILDFIRE, age)).except(Implementation.DOMINION)));
  }

  private static Contest read() {
    return new Contest(
        "random-read",
        Suite.PEERS,
        "Random read",
        "Read one field of each of 100,000 entities, in random order. Colonnade also reads a"
            + " sparse component.",
        age -> {
          Case read = Case.of(Task.RANDOM_READ, age);
          return List.of(
              speedAgainstPeers(read), sparseAgainstPeers(Task.SPARSE_RANDOM_READ, read));
        });
  }

  /** The peers have one kind of component, so their ordinary case is the rival. */
  private static Claim sparseAgainstPeers(Task sparse, Case ordinary) {
    return speedAgainstPeers("Sparse, against the peer", ordinary)
        .about(Case.of(sparse, ordinary.age()));
  }

  private static Contest heap() {
    return new Contest(
        "heap",
        Suite.MEMORY,
        "Heap",
        "The reachable heap of a world of 1,000,000 entities with 16 bytes of fields, under the"
            + " serial collector. The benchmark's own handles are not counted. Of its 30 component"
            + " types most are rare, yet artemis-odb keeps an array as long as the world for each."
            + " Fleks would too if its entityCapacity were the size of the world, so here it has"
            + " the default.",
        age -> {
          Case heap = Case.of(Task.HEAP, age).with(1_000_000);
          Claim absolute = bytes("Heap per entity", heap).mustReach(34).aim(28);
          if (age == Age.AGED) {
            return List.of(absolute);
          }
          return List.of(
              absolute,
              cost(
                  "Heap against the smallest peer",
                  heap,
                  Implementation.peers().stream().map(heap::on).toList()),
              cost(
                  "Heap against the baseline", heap, List.of(heap.on(Implementation.AGGREGATION))));
        });
  }
}
