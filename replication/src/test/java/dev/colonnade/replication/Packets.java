package dev.colonnade.replication;

import dev.colonnade.internal.replication.DataTrees;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Looks into packets, and forges them. */
final class Packets {
  static final int VERSION_AT = 10;
  static final int SERVER_AT = 15;

  private Packets() {}

  /** A copy without what differs from one replicator to the next. */
  static byte[] anonymous(byte[] packet) {
    byte[] copy = packet.clone();
    ByteBuffer.wrap(copy).putInt(SERVER_AT, 0);
    return sealed(copy);
  }

  static byte[] sealed(byte[] packet) {
    PacketHeader.seal(packet);
    return packet;
  }

  static PacketHeader headerOf(byte[] packet) {
    return PacketHeader.read(new PacketInput(packet));
  }

  /** A whole packet with another's header, some data, and records that are all small numbers. */
  static byte[] forge(byte[] model, List<Object> trees, long... numbers) {
    PacketOutput start = new PacketOutput();
    headerOf(model).write(start);
    ByteBuffer data = DataTrees.write(trees);
    start.varint(data.remaining());
    start.bytes(data);
    PacketOutput records = new PacketOutput();
    Arrays.stream(numbers).forEach(records::varint);
    return sealed(start.followedBy(records));
  }

  static String asText(byte[] bytes) {
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }
}
