package dev.colonnade.replication;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.replication.Realm.Boss;
import dev.colonnade.replication.Realm.Burning;
import dev.colonnade.replication.Realm.Diary;
import dev.colonnade.replication.Realm.Pack;
import dev.colonnade.replication.Realm.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The sizes of packets, the history, and acknowledgements. */
final class ConnectionTest {
  @OnEveryPair
  void packetsAreAsSmallAsPromised(Layout server, Layout client) {
    Session session = new Session(server, client);
    List<Entity> units = new ArrayList<>(session.world.spawnMany(10_000, new Position(0, 0)));
    session.sync();

    assertThat(session.sync().length).isAtMost(32);

    Random random = new Random(1);
    Collections.shuffle(units, random);
    List<Entity> moved = units.subList(0, 100);
    moved.forEach(
        unit -> session.world.set(unit, new Position(random.nextFloat(), random.nextFloat())));

    assertThat(session.sync().length).isAtMost(16 * 100);
    for (Entity unit : moved) {
      assertThat(session.client.get(session.replica.local(unit), Position.class))
          .isEqualTo(session.world.get(unit, Position.class));
    }
  }

  @Test
  void idlePacketStaysWithin32BytesAtTheHighestNumbers() {
    PacketOutput header = new PacketOutput();
    new PacketHeader(0, 0, -1, (1L << 40) - 1, (1L << 40) - 255).write(header);
    header.varint(0);

    assertThat(header.followedBy(new PacketOutput()).length).isAtMost(32);
  }

  @OnEveryPair
  void onlyTheFieldsThatChangedAreSent(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity unit = session.world.spawn(new Pack(List.of(), Map.of(), Set.of(), new int[1000], 1));
    session.sync();

    session.world.lookup(MutablePack.class).get(unit).gold(2);

    assertThat(session.sync().length).isAtMost(32);
    session.assertInStep();
  }

  @OnEveryPair
  void connectionThatFallsBehindTheHistoryIsSentEverything(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity doomed = session.world.spawn(new Boss());
    session.world.spawn(new Position(1, 1));
    session.sync();
    session.noticed();
    session.world.despawn(doomed);

    long late = 0;
    for (int i = 0; i < PacketLimits.HISTORY; i++) {
      PacketHeader lost = Packets.headerOf(session.nextPacket());
      assertThat(lost.base()).isEqualTo(1);
      late = i == 0 ? lost.acknowledgement() : late;
    }
    assertThat(Packets.headerOf(session.nextPacket()).base()).isEqualTo(0);
    session.connection.acknowledge(late);

    assertThat(Packets.headerOf(session.sync()).base()).isEqualTo(0);
    session.assertInStep();
    assertThat(session.noticed()).isEmpty();
    assertThat(Packets.headerOf(session.sync()).base()).isGreaterThan(0);
  }

  @ParameterizedTest
  @EnumSource
  void clientThatNeverAcknowledgesCostsBoundedMemory(Layout layout) throws Exception {
    Session session = new Session(layout, layout);
    session.connection.visibleIf(entity -> entity.generation() % 2 == 0);
    List<Object> connections = List.of(session.connection, session.server.connect());
    long[] sizes = new long[2];
    for (int round = 0; round < sizes.length; round++) {
      for (int tick = 0; tick < 400; tick++) {
        session.world.clear();
        session.world.spawnMany(5, new Burning(tick), new Diary());
        session.nextPacket();
        ((Replicator.Connection) connections.get(1)).write();
      }
      sizes[round] = Footprint.of(connections);
    }

    assertThat(sizes[0]).isGreaterThan(2L * PacketLimits.HISTORY);
    assertThat(sizes[1]).isEqualTo(sizes[0]);
  }

  @OnEveryPair
  void acknowledgementOfNoPacketOfThisConnectionIsIgnored(Layout server, Layout client) {
    Session session = new Session(server, client);
    session.world.spawn(new Boss());
    session.nextPacket();
    long anothers = Packets.headerOf(session.server.connect().write()).acknowledgement();

    for (long wrong : new long[] {0, -1, 2, anothers, Long.MIN_VALUE, Long.MAX_VALUE}) {
      session.connection.acknowledge(wrong);
    }
    session.sync();

    session.assertInStep();
  }

  @OnEveryPair
  void falseAcknowledgementsChangeNoByteForAnotherConnection(Layout server, Layout client) {
    Session alone = new Session(server, client);
    Session beside = new Session(server, client);
    List<Churn> churns = List.of(new Churn(alone.world, 3), new Churn(beside.world, 3));
    Replicator.Connection liar = beside.server.connect();
    Random random = new Random(4);

    for (int tick = 0; tick < 60; tick++) {
      churns.forEach(churn -> churn.change(4));
      assertThat(Packets.anonymous(beside.sync())).isEqualTo(Packets.anonymous(alone.sync()));
      liar.acknowledge(Packets.headerOf(liar.write()).acknowledgement() + random.nextInt(9) - 4);
      liar.acknowledge(random.nextLong());
    }

    beside.assertInStep();
  }

  @OnEveryPair
  void liarIsToldSoAndRecoversOnceItFallsBehind(Layout server, Layout client) {
    Session session = new Session(server, client);
    session.world.spawn(new Boss());
    session.connection.acknowledge(Packets.headerOf(session.nextPacket()).acknowledgement());

    assertThat(session.refusalOf(session.nextPacket()))
        .hasMessageThat()
        .contains("has not applied");

    IntStream.range(0, PacketLimits.HISTORY).forEach(unused -> session.nextPacket());
    session.sync();
    session.assertInStep();
  }

  @OnEveryPair
  void replicaKeepsItsEntitiesWhenItConnectsAgain(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity stays = session.world.spawn(new Position(1, 1));
    Entity goes = session.world.spawn(new Boss());
    session.sync();
    Entity local = session.replica.local(stays);
    byte[] late = session.nextPacket();
    session.connection.close();
    session.world.despawn(goes);
    session.server.capture();

    long acknowledgement = session.replica.apply(session.server.connect().write());

    assertThat(session.replica.apply(late)).isEqualTo(acknowledgement);
    assertThat(session.replica.local(stays)).isEqualTo(local);
    session.assertInStep();
  }
}
