package dev.colonnade.processor.read;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One message in the wire format of Protocol Buffers, with its fields by number. Damaged input
 * throws {@link IllegalArgumentException} or {@link BufferUnderflowException}.
 */
final class ProtoMessage {
  private static final int VARINT = 0;
  private static final int FIXED_64 = 1;
  private static final int DELIMITED = 2;
  private static final int FIXED_32 = 5;

  private final Map<Integer, List<Integer>> numbers = new HashMap<>();
  private final Map<Integer, List<ByteBuffer>> delimited = new HashMap<>();

  /** Reads all that remains in a buffer. */
  ProtoMessage(ByteBuffer bytes) {
    while (bytes.hasRemaining()) {
      int tag = varint(bytes);
      int field = tag >>> 3;
      switch (tag & 7) {
        case VARINT -> numbers.computeIfAbsent(field, f -> new ArrayList<>()).add(varint(bytes));
        case DELIMITED ->
            delimited.computeIfAbsent(field, f -> new ArrayList<>()).add(takeDelimited(bytes));
        case FIXED_64 -> bytes.getLong();
        case FIXED_32 -> bytes.getInt();
        default -> throw new IllegalArgumentException("Unknown wire type in tag " + tag);
      }
    }
  }

  /** Takes a length, and then that many bytes. */
  static ByteBuffer takeDelimited(ByteBuffer bytes) {
    int length = varint(bytes);
    if (length < 0 || length > bytes.remaining()) {
      throw new BufferUnderflowException();
    }
    ByteBuffer part = bytes.slice(bytes.position(), length);
    bytes.position(bytes.position() + length);
    return part;
  }

  int number(int field, int absent) {
    return numbers.containsKey(field) ? numbers.get(field).get(0) : absent;
  }

  /** A repeated field, whether or not it is packed. */
  List<Integer> numbers(int field) {
    List<Integer> all = new ArrayList<>(numbers.getOrDefault(field, List.of()));
    for (ByteBuffer packed : delimited.getOrDefault(field, List.of())) {
      for (ByteBuffer rest = packed.duplicate(); rest.hasRemaining(); ) {
        all.add(varint(rest));
      }
    }
    return all;
  }

  List<ProtoMessage> messages(int field) {
    return delimited.getOrDefault(field, List.of()).stream()
        .map(bytes -> new ProtoMessage(bytes.duplicate()))
        .toList();
  }

  /** The low 32 bits of a number. */
  private static int varint(ByteBuffer bytes) {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      byte next = bytes.get();
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return (int) value;
      }
    }
    throw new IllegalArgumentException("A number has no end");
  }
}
