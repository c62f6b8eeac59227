package dev.colonnade.samples.colony;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.replication.Replica;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;

/** A player's machine. It runs no system, and knows only what arrives on its socket. */
final class ColonyClient {
  private ColonyClient() {}

  /** Applies packets to a world until the server hangs up. */
  static void follow(InetAddress host, int port, Colony colony) {
    Replica replica = Replica.of(colony, SharedState.components());
    try (Socket socket = new Socket(host, port)) {
      Wire wire = new Wire(socket);
      while (true) {
        long acknowledgement = replica.apply(wire.receive());
        wire.send(ByteBuffer.allocate(Long.BYTES).putLong(acknowledgement).array());
        // A game would draw here. This client tells the server what it has, to be checked.
        wire.send(SharedState.onClient(colony, replica).getBytes(UTF_8));
      }
    } catch (EOFException hungUp) {
      // The game is over.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
