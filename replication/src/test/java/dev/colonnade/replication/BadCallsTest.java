package dev.colonnade.replication;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.replication.Realm.Bag;
import dev.colonnade.replication.Realm.Boss;
import dev.colonnade.replication.Realm.Burning;
import dev.colonnade.replication.Realm.Item;
import dev.colonnade.replication.Realm.Log;
import dev.colonnade.replication.Realm.Pack;
import dev.colonnade.replication.Realm.Worker;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Calls that are refused, each with its cause. */
final class BadCallsTest {
  @ParameterizedTest
  @EnumSource
  void componentsMustBeOfTheWorldAndSendable(Layout layout) {
    Realm world = layout.create();

    refused(IllegalArgumentException.class, "No component is named", () -> Replicator.of(world));
    refused(
        IllegalArgumentException.class,
        "is not a component",
        () -> Replica.of(world, String.class));
    refused(
        IllegalArgumentException.class, "Worker.thread", () -> Replicator.of(world, Worker.class));
    refused(NullPointerException.class, "world is null", () -> Replica.of(null, Boss.class));
    refused(NullPointerException.class, "class is null", () -> Replica.of(world, Boss.class, null));
    refused(NullPointerException.class, "are null", () -> Replica.of(world, (Class<?>[]) null));
  }

  @ParameterizedTest
  @EnumSource
  void nullsAndCallsOutOfTurnAreRefused(Layout layout) {
    Session session = new Session(layout, layout);

    refused(NullPointerException.class, "packet is null", () -> session.replica.apply(null));
    refused(NullPointerException.class, "entity is null", () -> session.replica.local(null));
    refused(NullPointerException.class, "entity is null", () -> session.replica.remote(null));
    refused(
        NullPointerException.class, "predicate is null", () -> session.connection.visibleIf(null));
    refused(IllegalStateException.class, "Call capture() first", session.connection::write);
    assertThat(session.replica.remote(new Entity(-1))).isEqualTo(Entity.NONE);

    session.world.resource(Log.class).onBoss = unused -> session.server.capture();
    refused(IllegalStateException.class, "between steps", () -> session.world.spawn(new Boss()));

    byte[] packet = session.nextPacket();
    session.connection.close();
    session.connection.close();
    session.connection.acknowledge(1);
    refused(IllegalStateException.class, "connection is closed", session.connection::write);
    refused(
        IllegalStateException.class,
        "connection is closed",
        () -> session.connection.visibleIf(entity -> true));

    session.client.close();
    refused(IllegalStateException.class, "world is closed", () -> session.replica.apply(packet));
  }

  @OnEveryPair
  void failedCaptureIsNeverSentAndLosesNothing(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity unit =
        session.world.spawn(
            new Burning(1), new Pack(new ArrayList<>(), Map.of(), Set.of(), new int[0], 0));
    session.sync();
    session.world.set(unit, new Burning(2));
    List<Item> items = session.world.get(unit, Pack.class).items();
    items.add(new Bag(items));

    refused(IllegalStateException.class, "a cycle", session.server::capture);
    refused(IllegalStateException.class, "the last one failed", session.connection::write);

    items.clear();
    session.sync();
    session.assertInStep();
  }

  private static void refused(Class<? extends Throwable> type, String cause, Executable call) {
    assertThat(assertThrows(type, call)).hasMessageThat().contains(cause);
  }
}
