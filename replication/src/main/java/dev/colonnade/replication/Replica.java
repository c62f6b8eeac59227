package dev.colonnade.replication;

import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.LoadException.Reason;
import dev.colonnade.World;
import dev.colonnade.internal.replication.ReplicationPort;
import dev.colonnade.internal.world.WorldParts;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The client's side of replication: it applies a server's packets to a world.
 *
 * <pre>{@code
 * Replica replica = Replica.of(clientWorld, Position.class, Health.class);
 * send(replica.apply(packet));
 * Entity mine = replica.local(serverEntity);
 * }</pre>
 *
 * <p>The world may have entities and components of its own, and either layout. Use the replica on
 * the world's thread.
 */
public final class Replica {
  private final ReplicationPort port;
  private final Definitions definitions;
  private final Reconciler reconciler;
  private @Nullable PacketHeader newest;

  private Replica(World world, Class<?>[] components) {
    port = WorldParts.of(world).replicationPort();
    definitions = new Definitions(port, components);
    reconciler = new Reconciler(world, port, definitions);
  }

  /**
   * Takes the components that the server's {@link Replicator#of} was given, in any order.
   *
   * @throws IllegalArgumentException as that method does
   */
  public static Replica of(World world, Class<?>... components) {
    return new Replica(world, components);
  }

  /**
   * Makes the world's replicated components and parents equal to the server's, between steps. A
   * packet that is no newer than one applied already changes nothing. If a hook throws, the packet
   * is still applied, and then the exception is thrown.
   *
   * @return the number to send to the server, for {@link Replicator.Connection#acknowledge}
   * @throws LoadException if the packet is damaged, passes a limit, or comes from another server or
   *     from other definitions of the components. Nothing has then changed
   */
  public long apply(byte[] packet) {
    Objects.requireNonNull(packet, "The packet is null. Pass what Connection.write() returned.");
    port.checkBetweenSteps("apply a packet");
    PacketInput in = new PacketInput(packet);
    PacketHeader header = PacketHeader.read(in);
    checkOrigin(header);
    PacketHeader last = newest;
    if (last != null && !isNewer(header, last)) {
      return last.acknowledgement();
    }
    long reached = last != null && last.connection() == header.connection() ? last.sequence() : 0;
    if (header.base() > reached) {
      throw PacketInput.refusal(
          Reason.INVALID,
          "It builds on a packet that this replica has not applied. Acknowledge only what apply returns, and give a new replica a new connection.");
    }
    Update update = reconciler.newUpdate();
    PacketReader.read(in, header.base() == 0, definitions, update);
    reconciler.apply(update, () -> newest = header);
    return header.acknowledgement();
  }

  /** The client's entity for one of the server's, or {@link Entity#NONE} if it is not in view. */
  public Entity local(Entity serverEntity) {
    return new Entity(reconciler.localIdOf(idOf(serverEntity)));
  }

  /** The server's entity for one of the client's, or {@link Entity#NONE} if it is no replica. */
  public Entity remote(Entity clientEntity) {
    return new Entity(reconciler.serverIdOf(idOf(clientEntity)));
  }

  private void checkOrigin(PacketHeader header) {
    if (header.fingerprint() != definitions.fingerprint) {
      throw PacketInput.refusal(
          Reason.WRONG_FORMAT,
          String.format(
              "It was written for other component definitions than this replica's %s. Give both sides the same components, with the same fields and codecs.",
              definitions.names()));
    } else if (newest != null && newest.server() != header.server()) {
      throw PacketInput.refusal(
          Reason.INVALID,
          "It comes from another Replicator than the packets before it. To follow that one, clear the world and make a new Replica.");
    }
  }

  // A client that connects again goes on with its later connection.
  private static boolean isNewer(PacketHeader header, PacketHeader last) {
    return header.connection() != last.connection()
        ? header.connection() - last.connection() > 0
        : header.sequence() > last.sequence();
  }

  private static long idOf(Entity entity) {
    return Objects.requireNonNull(entity, "The entity is null. Use Entity.NONE for no entity.")
        .id();
  }
}
