package dev.colonnade.replication;

import dev.colonnade.Entity;
import dev.colonnade.spi.ColumnKind;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** A reusable buffer that is written in a packet's units. */
final class PacketOutput {
  private static final int LONGEST_NUMBER = 10;

  private byte[] bytes = new byte[256];
  private int size;

  static IllegalStateException tooLarge(int limit, String things) {
    return new IllegalStateException(
        String.format(
            "A packet would pass the limit of %s %s. Show this connection less with visibleIf, or replicate fewer components.",
            limit, things));
  }

  void clear() {
    size = 0;
  }

  void int8(int value) {
    makeRoom(1);
    bytes[size++] = (byte) value;
  }

  void int32(int value) {
    makeRoom(Integer.BYTES);
    byte[] target = bytes;
    int at = size;
    target[at] = (byte) (value >>> 24);
    target[at + 1] = (byte) (value >>> 16);
    target[at + 2] = (byte) (value >>> 8);
    target[at + 3] = (byte) value;
    size = at + Integer.BYTES;
  }

  /** Unsigned: seven bits to a byte, low bits first; the top bit says that more follow. */
  void varint(long value) {
    makeRoom(LONGEST_NUMBER);
    long rest = value;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      bytes[size++] = (byte) (rest | 0x80);
    }
    bytes[size++] = (byte) rest;
  }

  /** Writes the {@link CellBits} of a cell. */
  void cell(ColumnKind kind, long bits) {
    switch (kind) {
      case FLOAT -> int32((int) bits);
      case DOUBLE -> {
        int32((int) (bits >>> Integer.SIZE));
        int32((int) bits);
      }
      case ENTITY -> {
        varint(bits >>> Integer.SIZE);
        if (bits != 0) {
          varint(new Entity(bits).index());
        }
      }
      default -> varint(bits << 1 ^ bits >> (Long.SIZE - 1));
    }
  }

  void bytes(ByteBuffer source) {
    int length = source.remaining();
    makeRoom(length);
    source.get(bytes, size, length);
    size += length;
  }

  /** These bytes and then those of another. */
  byte[] followedBy(PacketOutput rest) {
    if (size + rest.size > PacketLimits.BYTES) {
      throw tooLarge(PacketLimits.BYTES, "bytes");
    }
    byte[] both = Arrays.copyOf(bytes, size + rest.size);
    System.arraycopy(rest.bytes, 0, both, size, rest.size);
    return both;
  }

  private void makeRoom(int more) {
    if (more > bytes.length - size) {
      grow((long) size + more);
    }
  }

  private void grow(long needed) {
    if (needed > PacketLimits.BYTES + LONGEST_NUMBER) {
      throw tooLarge(PacketLimits.BYTES, "bytes");
    }
    bytes = Arrays.copyOf(bytes, (int) Math.max(needed, 2L * bytes.length));
  }
}
