package dev.colonnade.replication;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.ComponentKey;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.replication.Realm.Angry;
import dev.colonnade.replication.Realm.Bag;
import dev.colonnade.replication.Realm.Boss;
import dev.colonnade.replication.Realm.Calm;
import dev.colonnade.replication.Realm.Coin;
import dev.colonnade.replication.Realm.Heavy;
import dev.colonnade.replication.Realm.Item;
import dev.colonnade.replication.Realm.Log;
import dev.colonnade.replication.Realm.Pack;
import dev.colonnade.replication.Realm.Position;
import dev.colonnade.replication.Realm.Private;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** What a packet does to the client's world, and what it leaves alone. */
final class ClientWorldTest {
  @OnEveryPair
  void hooksFireOnceWithTheirCauseAndRemovalsComeFirst(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity old = session.world.spawn(new Position(1, 1));
    Entity moody = session.world.spawn(new Calm());
    session.sync();
    session.noticed();

    session.world.despawn(old);
    Entity heir = session.world.spawn(new Position(1, 1));
    session.world.set(moody, new Angry(heir));
    session.sync();

    assertThat(session.noticed())
        .containsExactly(
            "-Mood REPLACED",
            "+Mood REPLACED",
            "-Position DESPAWNED",
            "+Position SPAWNED",
            "Position of " + session.replica.local(heir))
        .inOrder();
    assertThat(session.replica.local(old)).isEqualTo(Entity.NONE);
  }

  @OnEveryPair
  void valueThatChangesBackEndsRightWhetherOrNotTheClientSawIt(Layout server, Layout client) {
    for (boolean seen : new boolean[] {true, false}) {
      Session session = new Session(server, client);
      Entity unit = session.world.spawn(new Position(1, 1));
      session.sync();
      session.world.set(unit, new Position(2, 1));
      byte[] unacknowledged = session.nextPacket();
      if (seen) {
        session.replica.apply(unacknowledged);
      }
      session.noticed();

      session.world.set(unit, new Position(1, 1));
      session.sync();

      session.assertInStep();
      assertThat(session.noticed().isEmpty()).isEqualTo(!seen);
    }
  }

  @OnEveryPair
  void orderOfAHashSetIsNoChangeButThatOfALinkedOneIs(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity hashed = session.world.spawn(pack(new HashSet<>(List.of(0, 64, 128))));
    Entity linked = session.world.spawn(pack(new LinkedHashSet<>(List.of(0, 64, 128))));
    session.sync();
    session.noticed();

    session.world.set(hashed, pack(new HashSet<>(List.of(128, 64, 0))));
    session.world.set(linked, pack(new LinkedHashSet<>(List.of(128, 64, 0))));
    session.sync();

    Entity local = session.replica.local(linked);
    assertThat(session.noticed()).containsExactly("Pack of " + local);
    assertThat(session.client.get(local, Pack.class).keys()).containsExactly(128, 64, 0).inOrder();
  }

  @OnEveryPair
  void ownEntitiesComponentsAndVariantsAreLeftAlone(Layout server, Layout client) {
    Session session = new Session(server, client);
    List<Item> cycle = new ArrayList<>();
    cycle.add(new Bag(cycle));
    Entity own = session.client.spawn(new Private(1), new Pack(cycle, null, null, null, 0));
    Entity unit = session.world.spawn(new Position(1, 1), new Private(2));
    session.sync();
    Entity local = session.replica.local(unit);
    assertThat(session.client.has(local, Private.class)).isFalse();
    ComponentKey<Position> drawn = session.client.variant(Position.class, "drawn");
    session.client.set(local, new Private(3), drawn.of(new Position(4, 4)));

    session.world.set(unit, new Position(2, 2));
    session.sync();

    assertThat(session.client.get(local, Private.class)).isEqualTo(new Private(3));
    assertThat(session.client.get(local, drawn)).isEqualTo(new Position(4, 4));
    assertThat(session.client.isAlive(own)).isTrue();
    assertThat(session.replica.remote(own)).isEqualTo(Entity.NONE);
  }

  @OnEveryPair
  void ownChildEndsWithItsReplicatedParent(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity unit = session.world.spawn(new Boss());
    session.sync();
    Entity healthBar = session.client.spawn(new Private(0));
    session.client.setParent(healthBar, session.replica.local(unit));
    session.sync();
    assertThat(session.client.parent(healthBar)).isEqualTo(session.replica.local(unit));

    session.world.despawn(unit);
    session.sync();

    assertThat(session.client.entityCount()).isEqualTo(0);
  }

  @OnEveryPair
  void ownChildStaysWhileItsParentDoes(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity ship = session.world.spawn(new Boss());
    Entity sailor = session.world.spawn(new Position(1, 1));
    session.world.setParent(sailor, ship);
    session.sync();
    Entity healthBar = session.client.spawn(new Private(0));
    session.client.setParent(healthBar, session.replica.local(sailor));

    session.connection.visibleIf(sailor::equals);
    session.sync();

    assertThat(session.replica.local(ship)).isEqualTo(Entity.NONE);
    assertThat(session.client.children(session.replica.local(sailor))).containsExactly(healthBar);
  }

  @OnEveryPair
  void nextPacketUndoesWhatTheClientDidToReplicatedState(Layout server, Layout client) {
    Session session = new Session(server, client);
    Churn churn = new Churn(session.world, 5);
    Random random = new Random(6);
    for (int tick = 0; tick < 50; tick++) {
      churn.change(tick == 0 ? 60 : tick % 3);
      session.sync();
      session.assertInStep();

      List<Entity> replicas = States.entities(session.client);
      Entity victim = replicas.get(random.nextInt(replicas.size()));
      switch (random.nextInt(7)) {
        case 0 -> session.client.despawn(victim);
        case 1 -> session.client.set(victim, new Position(0, 0), new Calm(), new Disabled());
        case 2 ->
            Stream.of(States.replicated()).forEach(type -> session.client.remove(victim, type));
        case 3 -> session.client.setParent(victim, session.client.spawn(new Private(0)));
        case 4 -> session.client.setParent(victim, Entity.NONE);
        case 5 -> session.client.clear();
        default ->
            session.client.select(Pack.class).stream()
                .forEach(holder -> session.client.get(holder, Pack.class).items().add(Coin.GOLD));
      }
    }
  }

  @OnEveryPair
  void clientCannotUndoAPacketUnnoticed(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity unit = session.world.spawn(new Position(1, 1));
    session.sync();
    session.world.set(unit, new Position(2, 2));
    session.sync();

    session.client.set(session.replica.local(unit), new Position(1, 1));
    session.sync();

    session.assertInStep();
  }

  @OnEveryPair
  void hooksSeeParentsTargetsAndTheServersIds(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity boss = session.world.spawn(new Boss());
    Entity later = session.world.spawn(new Position(1, 1));
    session.world.setParent(boss, later);
    List<Object> seen = new ArrayList<>();
    session.client.resource(Log.class).onBoss =
        self -> {
          seen.add(session.replica.remote(self));
          seen.add(session.client.find(session.client.parent(self), Position.class));
        };

    session.sync();
    session.world.despawn(boss);
    session.sync();

    assertThat(seen).containsExactly(boss, new Position(1, 1), boss, new Position(1, 1)).inOrder();
  }

  @OnEveryPair
  void packetIsAppliedEvenIfAHookThrows(Layout server, Layout client) {
    Session session = new Session(server, client);
    session.world.spawnMany(2, new Boss(), new Position(1, 1));
    byte[] packet = session.nextPacket();
    session.client.resource(Log.class).onBoss = self -> session.replica.apply(packet);

    assertThat(assertThrows(IllegalStateException.class, () -> session.replica.apply(packet)))
        .hasMessageThat()
        .contains("Cannot apply a packet while");

    session.assertInStep();
    session.noticed();
    session.sync();
    assertThat(session.noticed()).isEmpty();
  }

  @OnEveryPair
  void nextPacketFinishesOneThatRanOutOfMemory(Layout server, Layout client) {
    Session session = new Session(server, client, Boss.class, Heavy.class);
    Entity boss = session.world.spawn(new Boss());
    session.sync();
    Entity heavy = session.world.spawn(new Heavy(7));
    session.world.despawn(boss);
    byte[] packet = session.nextPacket();

    // The replica reads a new value once to compare it, and again to store it.
    Heavy.readsUntilFailure = 2;
    assertThrows(OutOfMemoryError.class, () -> session.replica.apply(packet));
    assertThat(session.client.select(Boss.class)).hasSize(1);
    session.sync();

    assertThat(session.client.select()).containsExactly(session.replica.local(heavy));
  }

  private static Pack pack(Set<Integer> keys) {
    return new Pack(List.of(), Map.of(), keys, new int[0], 0);
  }
}
