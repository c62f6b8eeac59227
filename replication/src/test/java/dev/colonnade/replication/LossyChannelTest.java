package dev.colonnade.replication;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.Entity;
import dev.colonnade.replication.Realm.Log;
import dev.colonnade.replication.Realm.Marker;
import dev.colonnade.replication.Realm.Position;
import dev.colonnade.replication.Realm.Private;
import dev.colonnade.replication.Realm.Team;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;

/** Random changes, through channels that lose, repeat and reorder packets and acknowledgements. */
final class LossyChannelTest {
  private static final int SEEDS = Integer.getInteger("replication.seeds", 1);
  private static final int TICKS = 150;

  @OnEveryPair
  void clientEqualsServerAtEveryCaptureThatItApplies(Layout serverLayout, Layout clientLayout) {
    for (int i = 0; i < SEEDS; i++) {
      long seed = Objects.hash(i, serverLayout.name(), clientLayout.name());
      Realm world = serverLayout.create();
      Replicator server = Replicator.of(world, States.replicated());
      Churn churn = new Churn(world, seed);
      List<Client> clients =
          List.of(
              new Client(world, server.connect(), clientLayout, seed + 1, false),
              new Client(world, server.connect(), clientLayout, seed + 2, true));
      for (int tick = 0; tick < TICKS; tick++) {
        churn.change(tick % 6);
        server.capture();
        clients.forEach(Client::tick);
      }
      clients.forEach(client -> assertThat(client.applied).isGreaterThan(TICKS / 5));
    }
  }

  private static final class Sent {
    int number;
    byte[] packet;
    Map<Entity, Map<String, String>> state;
  }

  private static final class Client {
    final Realm serverWorld;
    final Replicator.Connection connection;
    final Realm world;
    final Replica replica;
    final Entity own;
    final long seed;
    final Random random;
    final boolean filtered;
    final Set<Integer> hiddenIndexes = new HashSet<>();
    final List<Sent> packets = new ArrayList<>();
    final List<Long> acknowledgements = new ArrayList<>();
    Map<Entity, Map<String, String>> expected = Map.of();
    int written;
    int newest;
    int applied;

    Client(
        Realm serverWorld,
        Replicator.Connection connection,
        Layout layout,
        long seed,
        boolean filtered) {
      this.serverWorld = serverWorld;
      this.connection = filtered ? connection.visibleIf(this::sees) : connection;
      this.seed = seed;
      this.filtered = filtered;
      random = new Random(seed);
      world = layout.create();
      own = world.spawn(new Private(1), new Position(-1, -1));
      replica = Replica.of(world, States.replicated());
      noticed();
    }

    boolean sees(Entity entity) {
      return !filtered
          || (!hiddenIndexes.contains(entity.index())
              && serverWorld.find(entity, Team.class) != Team.RED);
    }

    void tick() {
      if (random.nextInt(5) != 0) {
        write();
      }
      if (filtered && random.nextInt(8) == 0) {
        // Another view of the same capture.
        moveView();
        connection.visibleIf(this::sees);
        write();
      }
      moveView();
      deliver(packets, this::receive);
      deliver(acknowledgements, connection::acknowledge);
    }

    void moveView() {
      int index = random.nextInt(16);
      if (!hiddenIndexes.remove(index) && random.nextBoolean()) {
        hiddenIndexes.add(index);
      }
    }

    void write() {
      Sent sent = new Sent();
      sent.number = ++written;
      sent.packet = connection.write();
      sent.state = States.ofServer(serverWorld, this::sees);
      packets.add(sent);
    }

    <T> void deliver(List<T> underWay, Consumer<T> receiver) {
      while (underWay.size() > random.nextInt(6)) {
        int place = random.nextInt(underWay.size());
        boolean repeated = random.nextInt(5) == 0;
        T message = repeated ? underWay.get(place) : underWay.remove(place);
        if (random.nextInt(5) != 0) {
          receiver.accept(message);
        }
      }
    }

    void receive(Sent sent) {
      Map<Entity, Map<String, String>> before = expected;
      acknowledgements.add(replica.apply(sent.packet));
      if (sent.number > newest) {
        newest = sent.number;
        expected = sent.state;
        applied++;
      }
      assertWithMessage("seed %s, packet %s", seed, sent.number)
          .that(States.ofClient(world, replica))
          .isEqualTo(expected);
      assertWithMessage("changes of seed %s, packet %s", seed, sent.number)
          .that(noticed())
          .containsExactlyElementsIn(changesSince(before));
      assertThat(world.get(own, Position.class)).isEqualTo(new Position(-1, -1));
      IndexChecks.assertCurrent(world);
      linkTwoReplicas();
    }

    /** Gives a replica a link of the client's own, whose policy would despawn it. */
    void linkTwoReplicas() {
      List<Entity> replicas = new ArrayList<>(States.entities(world));
      replicas.remove(own);
      Collections.shuffle(replicas, random);
      if (replicas.size() >= 2) {
        world.set(replicas.get(0), new Marker(Entity.NONE, Entity.NONE, replicas.get(1)));
      }
    }

    List<String> noticed() {
      world.watch();
      List<String> log = world.resource(Log.class).lines;
      List<String> changes = log.stream().filter(line -> line.contains(" of ")).toList();
      log.clear();
      return changes;
    }

    List<String> changesSince(Map<Entity, Map<String, String>> before) {
      List<String> changes = new ArrayList<>();
      expected.forEach(
          (entity, now) -> {
            for (String watched : List.of("Position", "Pack", "Diary", "Target")) {
              if (!now.containsKey("Disabled")
                  && now.containsKey(watched)
                  && !now.get(watched).equals(before.getOrDefault(entity, Map.of()).get(watched))) {
                changes.add(watched + " of " + replica.local(entity));
              }
            }
          });
      return changes;
    }
  }
}
