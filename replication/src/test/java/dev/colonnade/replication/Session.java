package dev.colonnade.replication;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.ComponentKey;
import dev.colonnade.LoadException;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** A server and one client. */
final class Session {
  final Realm world;
  final Realm client;
  final Replicator server;
  final Replicator.Connection connection;
  final Replica replica;

  Session(Layout serverLayout, Layout clientLayout) {
    this(serverLayout, clientLayout, States.replicated());
  }

  Session(Layout serverLayout, Layout clientLayout, Class<?>... components) {
    world = serverLayout.create();
    client = clientLayout.create();
    server = Replicator.of(world, components);
    connection = server.connect();
    replica = Replica.of(client, components);
  }

  byte[] nextPacket() {
    server.capture();
    return connection.write();
  }

  /** Takes the next packet there, and its acknowledgement back. */
  byte[] sync() {
    byte[] packet = nextPacket();
    connection.acknowledge(replica.apply(packet));
    return packet;
  }

  /** What the client's hooks and change filters have seen since the last call. */
  List<String> noticed() {
    client.watch();
    List<String> log = client.resource(Realm.Log.class).lines;
    List<String> lines = List.copyOf(log);
    log.clear();
    return lines;
  }

  void assertInStep() {
    assertThat(States.ofClient(client, replica)).isEqualTo(States.ofServer(world, entity -> true));
  }

  /** Returns the refusal, having checked that the client is as it was, to its next id. */
  LoadException refusalOf(byte[] packet) {
    noticed();
    byte[] before = savedClient();
    List<ComponentKey<?>> components = client.components();
    Object state = States.ofClient(client, replica);

    LoadException refusal = assertThrows(LoadException.class, () -> replica.apply(packet));

    assertThat(savedClient()).isEqualTo(before);
    assertThat(client.components()).isEqualTo(components);
    assertThat(States.ofClient(client, replica)).isEqualTo(state);
    assertThat(noticed()).isEmpty();
    return refusal;
  }

  byte[] savedClient() {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    client.save(file);
    return file.toByteArray();
  }
}
