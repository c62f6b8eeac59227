package dev.colonnade.internal.state.save.binary;

import dev.colonnade.internal.state.save.model.Refusal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Reads what {@link ByteSink} wrote. No count is believed until the bytes for it are seen to be
 * there.
 */
public final class ByteSource {
  private final ByteBuffer buffer;

  ByteSource(byte[] body) {
    buffer = ByteBuffer.wrap(body);
  }

  /** The buffer, once it is sure to hold so many more bytes. */
  ByteBuffer require(long bytes, String subject) {
    if (bytes > buffer.remaining()) {
      throw Refusal.invalid(
          String.format(
              "It claims more than it holds: %s would take %s bytes, and %s are left.",
              subject, bytes, buffer.remaining()));
    }
    return buffer;
  }

  /** Skips so many bytes, and returns them. */
  ByteBuffer take(long bytes, String subject) {
    ByteBuffer taken = require(bytes, subject).slice();
    buffer.position(buffer.position() + (int) bytes);
    return taken;
  }

  public boolean flag() {
    return below(2, "flag") == 1;
  }

  /** A number from 0 to {@code Integer.MAX_VALUE}. */
  public int varint() {
    long value = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += 7) {
      byte next = require(1, "a number").get();
      value |= (next & 0x7FL) << shift;
      if (next >= 0 && value <= Integer.MAX_VALUE) {
        return (int) value;
      }
    }
    throw Refusal.invalid("A count or position is above " + Integer.MAX_VALUE + ".");
  }

  /** A number from 0 up to but not including a limit. */
  public int below(int limit, String subject) {
    int value = varint();
    if (value >= limit) {
      throw Refusal.invalid(
          "The " + subject + " " + value + " is out of range: it must be below " + limit + ".");
    }
    return value;
  }

  /** The number of items that follow, each of which takes at least {@code bytesEach}. */
  int count(int bytesEach, String items) {
    int count = varint();
    if ((long) count * bytesEach > buffer.remaining()) {
      require((long) count * bytesEach, count + " " + items);
    }
    return count;
  }

  int int32() {
    return require(Integer.BYTES, "a number").getInt();
  }

  public long int64() {
    return require(Long.BYTES, "a number").getLong();
  }

  public float float32() {
    return Float.intBitsToFloat(int32());
  }

  public double float64() {
    return Double.longBitsToDouble(int64());
  }

  public String string() {
    char[] units = new char[count(1, "characters")];
    for (int i = 0; i < units.length; i++) {
      units[i] = (char) below(Character.MAX_VALUE + 1, "character");
    }
    return new String(units);
  }

  byte[] bytes() {
    byte[] bytes = new byte[count(1, "encoded bytes")];
    buffer.get(bytes);
    return bytes;
  }

  public long[] longs(String items) {
    long[] values = new long[count(Long.BYTES, items)];
    take((long) values.length * Long.BYTES, items).asLongBuffer().get(values);
    return values;
  }

  public <T> List<T> list(String items, Supplier<T> readItem) {
    List<T> list = new ArrayList<>();
    for (int left = count(1, items); left > 0; left--) {
      list.add(readItem.get());
    }
    return list;
  }

  void checkEnd() {
    if (buffer.hasRemaining()) {
      throw Refusal.invalid(buffer.remaining() + " bytes follow the end of its contents.");
    }
  }
}
