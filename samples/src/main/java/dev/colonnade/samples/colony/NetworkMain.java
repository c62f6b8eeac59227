package dev.colonnade.samples.colony;

import dev.colonnade.Prefabs;
import dev.colonnade.samples.colony.Colony.Position;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;

/** Runs the colony as a server and two clients, over TCP on the loopback address. */
public final class NetworkMain {
  private static final FieldOfView WEST = new FieldOfView("West", new Position(-3, 2), 3);
  private static final FieldOfView EAST = new FieldOfView("East", new Position(5, 2), 5);
  private static final int TICKS = 30;

  private NetworkMain() {}

  /** Takes no arguments, and runs in the root of a clone. It fails if a client disagrees. */
  public static void main(String[] args) throws IOException, InterruptedException {
    try (Colony village = Colonies.found(ChunkedColony.builder());
        Colony west = Colonies.found(ChunkedColony.builder());
        Colony east = Colonies.found(AggregatedColony.builder())) {
      Colonies.populate(village, Prefabs.load(village, ColonyMain.PREFABS));
      play(village, west, east, System.out);
    }
  }

  static void play(Colony village, Colony west, Colony east, PrintStream out)
      throws IOException, InterruptedException {
    List<Thread> clients = new ArrayList<>();
    try (ServerSocket door = new ServerSocket(0, 2, InetAddress.getLoopbackAddress());
        Socket toWest = connect(west, door, clients);
        Socket toEast = connect(east, door, clients)) {
      ColonyServer server = new ColonyServer(village);
      server.admit(toWest, WEST);
      server.admit(toEast, EAST);
      for (int tick = 0; tick < TICKS; tick++) {
        out.println(server.tick());
      }
    } finally {
      for (Thread client : clients) {
        client.join();
      }
    }
    out.println("Both clients agreed with the server at all " + TICKS + " ticks.");
  }

  /** Starts a client on a thread of its own, and returns the server's end of its connection. */
  private static Socket connect(Colony world, ServerSocket door, List<Thread> clients)
      throws IOException {
    Thread client =
        new Thread(() -> ColonyClient.follow(door.getInetAddress(), door.getLocalPort(), world));
    clients.add(client);
    client.start();
    door.setSoTimeout(Wire.TIMEOUT_MILLIS);
    return door.accept();
  }
}
