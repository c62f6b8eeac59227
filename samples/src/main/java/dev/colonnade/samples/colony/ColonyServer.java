package dev.colonnade.samples.colony;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.replication.Replicator;
import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Steps a colony, sends each player its part, and checks what the players then have. */
final class ColonyServer {
  private final Colony colony;
  private final Replicator replicator;
  private final List<Player> players = new ArrayList<>();
  private int ticks;

  private record Player(FieldOfView view, Replicator.Connection connection, Wire wire) {}

  ColonyServer(Colony colony) {
    this.colony = colony;
    replicator = Replicator.of(colony, SharedState.components());
  }

  void admit(Socket socket, FieldOfView view) throws IOException {
    Replicator.Connection connection =
        replicator.connect().visibleIf(entity -> view.shows(colony, entity));
    players.add(new Player(view, connection, new Wire(socket)));
  }

  /**
   * Runs one step, and returns a line about its packets.
   *
   * @throws IllegalStateException if a client then differs from what it should see
   */
  String tick() throws IOException {
    colony.tick();
    replicator.capture();
    StringBuilder line = new StringBuilder(String.format(Locale.ROOT, "Tick %2d", ++ticks));
    for (Player player : players) {
      byte[] packet = player.connection.write();
      player.wire.send(packet);
      // A game would not wait, but the check needs the world as it was captured.
      player.connection.acknowledge(ByteBuffer.wrap(player.wire.receive()).getLong());
      String state = new String(player.wire.receive(), UTF_8);
      check(player.view, state);
      line.append(
          String.format(
              Locale.ROOT,
              " | %s: %3d bytes, %2d entities agree",
              player.view.player(),
              packet.length,
              state.lines().count()));
    }
    return line.toString();
  }

  private void check(FieldOfView view, String state) {
    String expected = SharedState.onServer(colony, view);
    if (!state.equals(expected)) {
      throw new IllegalStateException(
          String.format(
              "%s differs from the server at tick %s. It should have:%n%sIt has:%n%s",
              view.player(), ticks, expected, state));
    }
  }
}
