package dev.colonnade.replication;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.replication.Realm.Bag;
import dev.colonnade.replication.Realm.Boss;
import dev.colonnade.replication.Realm.Diary;
import dev.colonnade.replication.Realm.Ink;
import dev.colonnade.replication.Realm.Letter;
import dev.colonnade.replication.Realm.Pack;
import dev.colonnade.replication.Realm.Position;
import dev.colonnade.replication.Realm.Private;
import dev.colonnade.replication.Realm.Seal;
import dev.colonnade.replication.Realm.Sword;
import dev.colonnade.replication.Realm.Target;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a connection may not see is not in its packets. */
final class VisibilityTest {
  @OnEveryPair
  void packetsHoldNoValueOrIdOfAHiddenEntity(Layout server, Layout client) {
    Session session = new Session(server, client);
    Realm world = session.world;
    Diary secrets = new Diary();
    secrets.lines.add("the treasure");
    world.spawnMany(77, new Private(0));
    Entity spy =
        world.spawn(
            new Position(1234.5f, 0),
            secrets,
            world.variant(Boss.class, "undercover").of(new Boss()));
    Entity guard = world.spawn();
    referTo(world, guard, spy);
    session.connection.visibleIf(guard::equals);
    Replicator.Connection seesAll = session.server.connect();

    String packet = Packets.asText(session.sync());

    for (String secret :
        List.of(
            "the treasure",
            "undercover",
            Packets.asText(ByteBuffer.allocate(4).putFloat(1234.5f).array()),
            Packets.asText(ByteBuffer.allocate(8).putLong(spy.id()).array()),
            Packets.asText(new byte[] {1, 77}))) {
      assertThat(Packets.asText(seesAll.write())).contains(secret);
      assertThat(packet.substring(Packets.SERVER_AT + 4)).doesNotContain(secret);
    }
    assertThat(States.ofClient(session.client, session.replica))
        .isEqualTo(States.ofServer(world, guard::equals));
  }

  @OnEveryPair
  void packetsAreTheSameWhateverHappensOutOfSight(Layout server, Layout client) {
    Session quiet = new Session(server, client);
    Session busy = new Session(server, client);
    Entity guard = quiet.world.spawn();
    assertThat(busy.world.spawn()).isEqualTo(guard);
    quiet.connection.visibleIf(guard::equals);
    busy.connection.visibleIf(guard::equals);
    Entity spy = Entity.NONE;

    for (int tick = 0; tick < 12; tick++) {
      busy.world.setParent(guard, Entity.NONE);
      if (tick % 3 != 0) {
        busy.world.despawn(spy);
      }
      if (tick % 3 != 2) {
        spy =
            busy.world.spawn(
                new Position(tick, tick),
                busy.world.variant(Target.class, "v" + tick).of(new Target(guard)));
      }
      referTo(busy.world, guard, spy);
      referTo(quiet.world, guard, Entity.NONE);

      assertThat(Packets.anonymous(busy.sync())).isEqualTo(Packets.anonymous(quiet.sync()));
    }
  }

  @OnEveryPair
  void referencesFollowTheirTargetIntoAndOutOfView(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity spy = session.world.spawn(new Boss());
    Entity guard = session.world.spawn();
    referTo(session.world, guard, spy);

    for (boolean visible : new boolean[] {true, false, true}) {
      session.connection.visibleIf(entity -> visible || entity.equals(guard));
      session.sync();

      Entity seen = session.replica.local(spy);
      Entity holder = session.replica.local(guard);
      assertThat(seen.isNone()).isEqualTo(!visible);
      assertThat(session.client.parent(holder)).isEqualTo(seen);
      assertThat(session.client.get(holder, Target.class).entity()).isEqualTo(seen);
      assertThat(session.client.get(holder, Letter.class).seals()).containsExactly(new Seal(seen));
    }
  }

  @OnEveryPair
  void predicateGivenAfterTheCaptureHoldsForTheNextPacket(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity near = session.world.spawn(new Position(1, 0));
    session.world.spawn(new Position(9, 0));
    Entity dying = session.world.spawn(new Position(2, 0));
    session.sync();
    session.world.despawn(dying);

    session.connection.visibleIf(entity -> session.world.get(entity, Position.class).x() < 5);
    session.replica.apply(session.connection.write());

    assertThat(States.ofClient(session.client, session.replica).keySet()).containsExactly(near);
  }

  @OnEveryPair
  void predicateThatThrowsShowsNothingAndSparesTheOthers(Layout server, Layout client) {
    Session session = new Session(server, client);
    session.world.spawn(new Boss());
    Replicator.Connection broken =
        session
            .server
            .connect()
            .visibleIf(
                entity -> {
                  throw new ArithmeticException();
                });
    session.connection.visibleIf(entity -> true);

    assertThrows(ArithmeticException.class, session.server::capture);
    assertThrows(ArithmeticException.class, broken::write);
    session.replica.apply(session.connection.write());
    session.assertInStep();

    broken.close();
    session.sync();
  }

  private static void referTo(Realm world, Entity holder, Entity target) {
    world.set(
        holder,
        new Target(target),
        new Letter(new Ink(2), List.of(new Seal(target))),
        new Pack(
            List.of(new Bag(List.of(new Sword("gift", Optional.of(target))))),
            Map.of("friend", target),
            Set.of(),
            new int[0],
            0));
    world.setParent(holder, world.isAlive(target) ? target : Entity.NONE);
  }
}
