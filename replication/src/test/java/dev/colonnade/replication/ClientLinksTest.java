package dev.colonnade.replication;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.Entity.NONE;

import dev.colonnade.Entity;
import dev.colonnade.replication.Realm.Boss;
import dev.colonnade.replication.Realm.Chase;
import dev.colonnade.replication.Realm.Escort;
import dev.colonnade.replication.Realm.Marker;
import dev.colonnade.replication.Realm.Position;
import dev.colonnade.replication.Realm.Private;
import dev.colonnade.replication.Realm.Treaty;
import java.util.List;

/** What link policies do on a client when a packet takes their target away. */
final class ClientLinksTest {
  @OnEveryPair
  void replicatedHoldersStayWithNoneWhileTheirTargetIsHidden(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity target = session.world.spawn(new Boss());
    Entity holder =
        session.world.spawn(new Escort(target), new Chase(target), new Treaty(target, target));
    session.sync();
    Entity local = session.replica.local(holder);

    session.connection.visibleIf(holder::equals);
    session.sync();
    assertLinksName(NONE, session.client, local);

    session.connection.visibleIf(entity -> true);
    session.sync();
    assertLinksName(session.replica.local(target), session.client, local);
    IndexChecks.assertCurrent(session.client);
  }

  @OnEveryPair
  void serversPoliciesReachTheClientAsChanges(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity target = session.world.spawn(new Boss());
    Entity holder = session.world.spawn(new Escort(target), new Chase(target));
    session.world.spawn(new Treaty(holder, target));
    session.sync();
    Entity local = session.replica.local(holder);

    session.world.despawn(target);
    session.sync();

    assertThat(session.client.select()).containsExactly(local);
    assertThat(session.client.get(local, Escort.class)).isEqualTo(new Escort(NONE));
    assertThat(session.client.has(local, Chase.class)).isFalse();
  }

  @OnEveryPair
  void policiesOfOwnEntitiesApplyAsUsual(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity unit = session.world.spawn(new Boss());
    session.sync();
    Entity target = session.replica.local(unit);
    Entity cleared = session.client.spawn(new Marker(target, NONE, NONE));
    Entity stripped = session.client.spawn(new Marker(NONE, target, NONE));
    Entity despawned = session.client.spawn(new Marker(NONE, NONE, target));
    session.client.spawn(new Treaty(despawned, cleared));

    session.world.despawn(unit);
    session.sync();

    assertThat(session.client.select()).containsExactly(cleared, stripped);
    assertThat(session.client.get(cleared, Marker.class)).isEqualTo(new Marker(NONE, NONE, NONE));
    assertThat(session.client.has(stripped, Marker.class)).isFalse();
  }

  @OnEveryPair
  void ownLinksOnReplicasApplyButDespawnNone(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity unit = session.world.spawn(new Boss());
    List<Entity> others = session.world.spawnMany(4, new Position(1, 1));
    session.sync();
    Entity target = session.replica.local(unit);
    List<Entity> holders = others.stream().map(session.replica::local).toList();
    Entity healthBar = session.client.spawn(new Private(0));
    session.client.setParent(healthBar, target);
    session.client.set(holders.get(0), new Marker(target, NONE, NONE));
    session.client.set(holders.get(1), new Marker(NONE, target, NONE));
    session.client.set(holders.get(2), new Marker(NONE, NONE, target));
    session.client.set(holders.get(3), new Marker(NONE, NONE, healthBar));

    session.world.despawn(unit);
    session.sync();

    session.assertInStep();
    assertThat(session.client.select()).containsExactlyElementsIn(holders);
    assertThat(session.client.select(Marker.class)).containsExactly(holders.get(0));
    assertThat(session.client.get(holders.get(0), Marker.class).clears()).isEqualTo(NONE);
  }

  @OnEveryPair
  void clientsOwnDespawnAppliesPoliciesUntilTheNextPacket(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity target = session.world.spawn(new Boss());
    Entity holder = session.world.spawn(new Escort(target), new Chase(target));
    session.world.spawn(new Treaty(holder, target));
    session.sync();

    session.client.despawn(session.replica.local(target));
    assertThat(session.client.select()).containsExactly(session.replica.local(holder));
    session.sync();

    session.assertInStep();
    IndexChecks.assertCurrent(session.client);
  }

  private static void assertLinksName(Entity target, Realm world, Entity holder) {
    assertThat(world.get(holder, Escort.class)).isEqualTo(new Escort(target));
    assertThat(world.get(holder, Chase.class)).isEqualTo(new Chase(target));
    assertThat(world.get(holder, Treaty.class)).isEqualTo(new Treaty(target, target));
  }
}
