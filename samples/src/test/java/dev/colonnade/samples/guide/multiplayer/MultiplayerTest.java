package dev.colonnade.samples.guide.multiplayer;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.replication.Replica;
import dev.colonnade.replication.Replicator;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class MultiplayerTest {
  @Component
  record Position(float x, float y) {}

  @Component
  record Health(int points) {}

  @Ecs
  interface Game extends World {}

  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  private final Game world = ChunkedGame.create();
  private final Game clientWorld = ChunkedGame.create();

  @Test
  void use() {
    // @start region=use
    Replicator server = Replicator.of(world, Position.class, Health.class);
    Replicator.Connection alice = server.connect();
    Replica replica = Replica.of(clientWorld, Position.class, Health.class);
    Entity knight = world.spawn(new Position(1, 2), new Health(10));

    server.capture(); // Once per tick, between steps.
    byte[] packet = alice.write(); // Send it to the client.
    long ack = replica.apply(packet); // Send this back.
    alice.acknowledge(ack);

    assertThat(clientWorld.get(replica.local(knight), Health.class)).isEqualTo(new Health(10));
    // @end

    // @start region=visible
    Entity dragon = world.spawn(new Position(900, 0));
    alice.visibleIf(
        entity -> {
          Position at = world.find(entity, Position.class);
          Position eye = world.get(knight, Position.class);
          return at != null && Math.hypot(at.x() - eye.x(), at.y() - eye.y()) < 100;
        });

    server.capture();
    replica.apply(alice.write());
    assertThat(replica.local(dragon)).isEqualTo(Entity.NONE);
    // @end
    assertThat(clientWorld.entityCount()).isEqualTo(1);
  }

  // @start region=tcp
  static void send(Replicator.Connection connection, DataOutputStream out) throws IOException {
    byte[] packet = connection.write();
    out.writeInt(packet.length);
    out.write(packet);
    out.flush();
  }

  static void receive(Replica replica, DataInputStream in, DataOutputStream out)
      throws IOException {
    int length = in.readInt();
    if (length < 0 || length > 16 << 20) {
      throw new IOException("No packet has " + length + " bytes.");
    }
    out.writeLong(replica.apply(in.readNBytes(length)));
    out.flush();
  }

  static void takeAcks(Replicator.Connection connection, DataInputStream in) throws IOException {
    for (int waiting = in.available() / Long.BYTES; waiting > 0; waiting--) {
      connection.acknowledge(in.readLong());
    }
  }

  // @end

  @Test
  void overTcp() throws Exception {
    world.spawnMany(100, new Health(3));
    Replicator server = Replicator.of(world, Health.class);
    Replicator.Connection connection = server.connect();
    Replica replica = Replica.of(clientWorld, Health.class);
    try (ServerSocket door = new ServerSocket(0, 1, LOOPBACK);
        Socket client = new Socket(LOOPBACK, door.getLocalPort());
        Socket accepted = door.accept()) {
      server.capture();
      send(connection, output(accepted));
      receive(replica, new DataInputStream(client.getInputStream()), output(client));
      while (accepted.getInputStream().available() < Long.BYTES) {
        Thread.sleep(1);
      }
      takeAcks(connection, new DataInputStream(accepted.getInputStream()));
    }

    assertThat(clientWorld.entityCount()).isEqualTo(100);
    assertThat(connection.write().length).isAtMost(32);
  }

  // @start region=udp
  static void send(Replicator.Connection connection, DatagramSocket socket) throws IOException {
    byte[] packet = connection.write();
    socket.send(new DatagramPacket(packet, packet.length));
  }

  static void receive(Replica replica, DatagramSocket socket) throws IOException {
    DatagramPacket datagram = new DatagramPacket(new byte[65_507], 65_507);
    socket.receive(datagram);
    try {
      long ack = replica.apply(Arrays.copyOf(datagram.getData(), datagram.getLength()));
      socket.send(new DatagramPacket(ByteBuffer.allocate(8).putLong(ack).array(), 8));
    } catch (LoadException refused) {
      // Nothing has changed, and the next packet makes up for this one.
      System.err.println(refused.getMessage());
    }
  }

  // @end

  @Test
  void overUdp() throws IOException {
    world.spawnMany(100, new Health(3));
    Replicator server = Replicator.of(world, Health.class);
    Replicator.Connection connection = server.connect();
    Replica replica = Replica.of(clientWorld, Health.class);
    try (DatagramSocket serverSocket = new DatagramSocket(0, LOOPBACK);
        DatagramSocket client = new DatagramSocket(0, LOOPBACK)) {
      serverSocket.connect(client.getLocalSocketAddress());
      client.connect(serverSocket.getLocalSocketAddress());
      server.capture();
      send(connection, serverSocket);
      receive(replica, client);
      DatagramPacket ack = new DatagramPacket(new byte[8], 8);
      serverSocket.receive(ack);
      connection.acknowledge(ByteBuffer.wrap(ack.getData()).getLong());
    }

    assertThat(clientWorld.entityCount()).isEqualTo(100);
    assertThat(connection.write().length).isAtMost(32);
  }

  private static DataOutputStream output(Socket socket) throws IOException {
    return new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
  }
}
