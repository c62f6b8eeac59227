package dev.colonnade.replication;

import dev.colonnade.LoadException;
import dev.colonnade.LoadException.Reason;
import dev.colonnade.spi.ColumnKind;

/** Reads what {@link PacketOutput} wrote, and refuses what it cannot have written. */
final class PacketInput {
  /** An entity's index is below this. */
  static final int INDEX_LIMIT = 1 << 30;

  final byte[] packet;
  private int position;

  PacketInput(byte[] packet) {
    this.packet = packet;
  }

  static LoadException refusal(Reason reason, String detail) {
    return new LoadException(reason, "Cannot apply the packet: " + detail, null);
  }

  /** The packet is whole, but breaks a rule or a limit. */
  static LoadException invalid(String detail) {
    return refusal(Reason.INVALID, detail + " Correct the server that wrote it.");
  }

  static LoadException overLimit(int limit, String things) {
    return invalid("It passes the limit of " + limit + " " + things + ".");
  }

  int remaining() {
    return packet.length - position;
  }

  /** Returns where the skipped bytes start. */
  int skip(int bytes) {
    if (bytes > remaining()) {
      throw invalid("It ends in the middle of a value.");
    }
    position += bytes;
    return position - bytes;
  }

  /** Unsigned. */
  int int8() {
    return packet[skip(1)] & 0xFF;
  }

  int int32() {
    return int8() << 24 | int8() << 16 | int8() << 8 | int8();
  }

  /** A number from 0 up to but not including a limit. */
  long below(long limit, String subject) {
    long value = varint();
    if (value < 0 || value >= limit) {
      throw invalid("The " + subject + " " + Long.toUnsignedString(value) + " is out of range.");
    }
    return value;
  }

  /** The high half of an id, which only {@code Entity.NONE} has 0 in. */
  long generation() {
    return below(1L << Integer.SIZE, "generation") << Integer.SIZE;
  }

  /** Reads the {@link CellBits} of a cell. */
  long cell(ColumnKind kind) {
    return switch (kind) {
      case BOOLEAN -> signed(0, 1);
      case BYTE -> signed(Byte.MIN_VALUE, Byte.MAX_VALUE);
      case SHORT -> signed(Short.MIN_VALUE, Short.MAX_VALUE);
      case CHAR -> signed(Character.MIN_VALUE, Character.MAX_VALUE);
      case INT -> signed(Integer.MIN_VALUE, Integer.MAX_VALUE);
      case LONG -> signed(Long.MIN_VALUE, Long.MAX_VALUE);
      case FLOAT -> int32();
      case DOUBLE -> (long) int32() << Integer.SIZE | Integer.toUnsignedLong(int32());
      case ENTITY -> {
        long generation = generation();
        yield generation == 0 ? 0 : generation | below(INDEX_LIMIT, "entity index");
      }
      case REFERENCE -> throw new AssertionError("A reference is in the data section.");
    };
  }

  private long signed(long least, long most) {
    long zigzag = varint();
    long value = zigzag >>> 1 ^ -(zigzag & 1);
    if (value < least || value > most) {
      throw invalid("The value " + value + " does not fit its field.");
    }
    return value;
  }

  private long varint() {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      int unit = int8();
      value |= (unit & 0x7FL) << shift;
      if (unit < 0x80) {
        return value;
      }
    }
    throw invalid("A number has more than 64 bits.");
  }
}
