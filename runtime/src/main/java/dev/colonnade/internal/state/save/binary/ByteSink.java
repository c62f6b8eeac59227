package dev.colonnade.internal.state.save.binary;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;

/** A growing buffer that is written in the binary format's units. */
public final class ByteSink {
  /** The most that a file of any format may hold, since it is written from one array. */
  public static final int MAX_BYTES = Integer.MAX_VALUE - 16;

  final int version;
  private ByteBuffer buffer = ByteBuffer.allocate(256);

  ByteSink(int version) {
    this.version = version;
  }

  /** The buffer, with room for so many more bytes. It is valid until the next call. */
  private ByteBuffer room(long bytes) {
    if (buffer.remaining() < bytes) {
      long needed = buffer.position() + bytes;
      if (needed > MAX_BYTES) {
        throw new IllegalStateException(
            "A saved file holds at most 2 GiB. Mark the largest components saved = false.");
      }
      buffer =
          ByteBuffer.allocate((int) Math.min(MAX_BYTES, Math.max(needed, 2L * buffer.capacity())))
              .put(buffer.array(), 0, buffer.position());
    }
    return buffer;
  }

  /** Skips so many bytes, and returns them for the caller to fill at once. */
  ByteBuffer claim(long bytes) {
    ByteBuffer claimed = room(bytes).slice();
    ((Buffer) buffer).position(buffer.position() + (int) bytes);
    return claimed;
  }

  public void flag(boolean value) {
    varint(value ? 1 : 0);
  }

  /** Seven bits to a byte, low bits first; the top bit says that more follow. */
  public void varint(int value) {
    ByteBuffer out = room(5);
    int rest = value;
    for (; (rest & ~0x7F) != 0; rest >>>= 7) {
      out.put((byte) (rest | 0x80));
    }
    out.put((byte) rest);
  }

  void int32(int value) {
    room(Integer.BYTES).putInt(value);
  }

  public void int64(long value) {
    room(Long.BYTES).putLong(value);
  }

  public void float32(float value) {
    int32(Float.floatToRawIntBits(value));
  }

  public void float64(double value) {
    int64(Double.doubleToRawLongBits(value));
  }

  /** Written as UTF-16 units, since UTF-8 would lose an unpaired surrogate. */
  public void string(String text) {
    varint(text.length());
    for (int i = 0; i < text.length(); i++) {
      varint(text.charAt(i));
    }
  }

  void bytes(byte[] bytes) {
    varint(bytes.length);
    room(bytes.length).put(bytes);
  }

  public void longs(long[] values) {
    varint(values.length);
    claim((long) values.length * Long.BYTES).asLongBuffer().put(values);
  }

  public <T> void list(List<T> items, Consumer<T> writeItem) {
    varint(items.size());
    items.forEach(writeItem);
  }

  /** All that has been written. */
  ByteBuffer written() {
    return ByteBuffer.wrap(buffer.array(), 0, buffer.position());
  }
}
