package dev.colonnade.replication;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.internal.replication.ReplicationPort;
import dev.colonnade.internal.world.WorldParts;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The server's side of replication: it follows some components of a world, and writes a packet of
 * their changes for each client.
 *
 * <pre>{@code
 * Replicator server = Replicator.of(world, Position.class, Health.class);
 * Replicator.Connection alice = server.connect();
 *
 * server.capture(); // Once per tick.
 * send(alice.write());
 * alice.acknowledge(ack); // Whenever one arrives.
 * }</pre>
 *
 * <p>Use it and its connections on the world's thread. It never changes the world.
 */
public final class Replicator {
  private final ReplicationPort port;
  private final Mirror mirror;
  private final PacketWriter writer;
  private final int fingerprint;
  // Lets a replica tell this server from the one that ran before a restart.
  private final int identity = ThreadLocalRandom.current().nextInt();
  private final Set<Connection> filtered = new LinkedHashSet<>();
  // The connections that see everything share this.
  private final View wholeView;
  private int connectionsMade;

  private Replicator(ReplicationPort port, Definitions definitions) {
    this.port = port;
    mirror = new Mirror(port, definitions, index -> true);
    writer = new PacketWriter(mirror, definitions);
    fingerprint = definitions.fingerprint;
    wholeView = new View(mirror);
  }

  /**
   * Replicates the entities that have any of some components. A family stands for its members, and
   * a class includes its variants. Their parents and their {@code Disabled} tags go with them.
   *
   * @throws IllegalArgumentException if there is no class, if one is not a component of the world,
   *     or if one has a field that is not data and has no codec
   */
  public static Replicator of(World world, Class<?>... components) {
    ReplicationPort port = WorldParts.of(world).replicationPort();
    return new Replicator(port, new Definitions(port, components));
  }

  /** Adds a client, which sees every replicated entity unless {@code visibleIf} says otherwise. */
  public Connection connect() {
    return new Connection(connectionsMade++);
  }

  /**
   * Notes the world's state, and what each connection may see of it, for the packets that follow.
   * Call it between steps. It compares every replicated value with that of the capture before.
   *
   * @throws IllegalStateException during a step, or if some data has a cycle, is nested too deeply
   *     or is of an unknown subclass. No packet can then be written until a capture succeeds
   */
  public void capture() {
    port.checkBetweenSteps("capture the world");
    // If one predicate throws, the others are asked when their connections write.
    filtered.forEach(connection -> connection.visible = null);
    mirror.capture();
    List.copyOf(filtered).forEach(Connection::findVisible);
  }

  /** One client: what it may see, and what it is known to have. */
  public final class Connection implements AutoCloseable {
    private final int number;
    private final SentPackets sent = new SentPackets();
    private View view = wholeView;
    private @Nullable Predicate<? super Entity> predicate;
    // What the predicate accepts of the last capture; null until it has been asked.
    private @Nullable BitSet visible;
    private boolean closed;

    private Connection(int number) {
      this.number = number;
    }

    /**
     * Shows this client only the entities that a predicate accepts, from the next packet on. Each
     * capture asks it about every replicated entity. It may read the world, but not change it.
     *
     * @return this connection
     */
    public Connection visibleIf(Predicate<? super Entity> predicate) {
      checkOpen();
      this.predicate =
          Objects.requireNonNull(
              predicate, "The predicate is null. Pass entity -> true to show everything.");
      visible = null;
      if (filtered.add(this)) {
        view = new View(mirror);
        sent.forget();
      }
      return this;
    }

    /**
     * Writes what has changed between the packet that was last acknowledged and the last capture.
     * If none of the last 255 packets is acknowledged, it writes everything that is visible.
     *
     * @throws IllegalStateException if there is no capture, or the packet would pass a limit
     */
    public byte[] write() {
      checkOpen();
      if (!mirror.isComplete()) {
        throw new IllegalStateException(
            "There is no capture to write, or the last one failed. Call capture() first.");
      }
      view.update(findVisible());
      PacketHeader header =
          new PacketHeader(fingerprint, identity, number, sent.nextSequence(), sent.base());
      byte[] packet = writer.write(header, view, sent.timeOfBase());
      sent.add(view.time());
      return packet;
    }

    /**
     * Takes what {@link Replica#apply} returned, so that later packets can leave out what the
     * client has. It ignores a number that is stale or was never sent, and any after {@link
     * #close}.
     */
    public void acknowledge(long acknowledgement) {
      sent.acknowledge(PacketHeader.sequenceOf(acknowledgement, number));
    }

    /** Frees what the server keeps for this client. Closing it again does nothing. */
    @Override
    public void close() {
      closed = true;
      filtered.remove(this);
      view = wholeView;
      predicate = null;
      visible = null;
    }

    private BitSet findVisible() {
      Predicate<? super Entity> test = predicate;
      if (test == null) {
        return mirror.replicated();
      }
      if (visible == null) {
        BitSet accepted = new BitSet(mirror.indexLimit());
        for (int index = 0; index < mirror.indexLimit(); index++) {
          long id = mirror.idAt(index);
          // A predicate that was given after the capture is asked in a later world.
          if (port.isAlive(id) && test.test(new Entity(id))) {
            accepted.set(index);
          }
        }
        visible = accepted;
      }
      return visible;
    }

    private void checkOpen() {
      if (closed) {
        throw new IllegalStateException("This connection is closed. Make another with connect().");
      }
    }
  }
}
