package dev.colonnade.replication;

import dev.colonnade.LoadException.Reason;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/**
 * The start of a packet, which proves it whole and says where it belongs. Its first eleven bytes
 * are the same in every version, so that damage is never mistaken for a newer one.
 *
 * @param server the random number of a {@link Replicator}
 * @param connection counts that server's connections
 * @param sequence counts that connection's packets, from 1
 * @param base the packet whose state the client must have reached, or 0 if this one has everything
 */
record PacketHeader(int fingerprint, int server, int connection, long sequence, long base) {
  private static final int VERSION = 1;
  private static final byte[] MAGIC = {'C', 'R'};
  private static final int CRC_AT = 2;
  private static final int LENGTH_AT = 6;
  private static final int FIXED_BYTES = 11;
  private static final int SEQUENCE_BITS = 40;

  /** What the client sends back. It names the connection, so that no other takes it for its own. */
  long acknowledgement() {
    return ((long) connection << SEQUENCE_BITS) + sequence;
  }

  /** The packet that an acknowledgement names. For another connection's, no such packet exists. */
  static long sequenceOf(long acknowledgement, int connection) {
    return acknowledgement - ((long) connection << SEQUENCE_BITS);
  }

  /** Writes it with room for what {@link #seal} adds. */
  void write(PacketOutput out) {
    out.bytes(ByteBuffer.wrap(MAGIC));
    out.int32(0);
    out.int32(0);
    out.int8(VERSION);
    out.int32(fingerprint);
    out.int32(server);
    out.varint(Integer.toUnsignedLong(connection));
    out.varint(sequence);
    out.int8(base == 0 ? 0 : (int) (sequence - base));
  }

  /** Gives a finished packet its length and checksum. */
  static void seal(byte[] packet) {
    ByteBuffer.wrap(packet).putInt(LENGTH_AT, packet.length).putInt(CRC_AT, crcOf(packet));
  }

  /** Checks the whole packet against its checksum, and leaves the input at the body. */
  static PacketHeader read(PacketInput in) {
    checkWhole(in.packet);
    in.skip(FIXED_BYTES - 1);
    int version = in.int8();
    if (version != VERSION) {
      throw PacketInput.refusal(
          version > VERSION ? Reason.NEWER_VERSION : Reason.INVALID,
          String.format(
              "It has format version %s, and this release reads version %s. Use the same release of Colonnade on both sides.",
              version, VERSION));
    }
    int fingerprint = in.int32();
    int server = in.int32();
    int connection = (int) in.below(1L << Integer.SIZE, "connection");
    long sequence = in.below(1L << SEQUENCE_BITS, "sequence number");
    int distance = in.int8();
    if (distance >= sequence) {
      throw PacketInput.invalid("It builds on a packet before the first.");
    }
    return new PacketHeader(
        fingerprint, server, connection, sequence, distance == 0 ? 0 : sequence - distance);
  }

  private static void checkWhole(byte[] packet) {
    if (packet.length > PacketLimits.BYTES) {
      throw PacketInput.invalid(
          "It has " + packet.length + " bytes, and the limit is " + PacketLimits.BYTES + ".");
    }
    for (int i = 0; i < Math.min(MAGIC.length, packet.length); i++) {
      if (packet[i] != MAGIC[i]) {
        throw PacketInput.refusal(
            Reason.WRONG_FORMAT,
            "It does not start as a replication packet does. Pass exactly what write() returned.");
      }
    }
    ByteBuffer bytes = ByteBuffer.wrap(packet);
    if (packet.length < FIXED_BYTES || packet.length < bytes.getInt(LENGTH_AT)) {
      throw PacketInput.refusal(
          Reason.CUT_SHORT,
          "It is cut short after " + packet.length + " bytes. Pass all that write() returned.");
    } else if (packet.length > bytes.getInt(LENGTH_AT)) {
      throw PacketInput.refusal(
          Reason.DAMAGED,
          "It is longer than it says. Pass exactly what write() returned, and not a whole receive buffer.");
    } else if (bytes.getInt(CRC_AT) != crcOf(packet)) {
      throw PacketInput.refusal(
          Reason.DAMAGED,
          "It is damaged: its bytes do not match their checksum. Drop it; the next packet makes up for it.");
    }
  }

  private static int crcOf(byte[] packet) {
    CRC32 crc = new CRC32();
    crc.update(packet, LENGTH_AT, packet.length - LENGTH_AT);
    return (int) crc.getValue();
  }
}
