package dev.colonnade.internal.state.save.binary;

import dev.colonnade.internal.state.save.model.Refusal;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Reads what {@link ByteSink} wrote. No count is believed until the bytes for it are seen to be
 * there.
 */
public final class ByteSource {
  /** Copies items from the start of a buffer to a place in an array. */
  interface BlockReader {
    void read(ByteBuffer block, int first, int count);
  }

  /** The version of the format. */
  public final int version;

  private final BodyReader body;
  // The next bytes: a page, after what the page before held of a number that spans both.
  private final ByteBuffer window;

  ByteSource(BodyReader body, int version) {
    this.version = version;
    this.body = body;
    window = ByteBuffer.wrap(new byte[Long.BYTES + body.pageBytes()], 0, 0);
  }

  /** Refuses the file unless so many more bytes arrive. Call it before allocating for them. */
  void require(long bytes, String subject) {
    if (bytes > remaining()) {
      throw Refusal.invalid(
          String.format(
              "It claims more than it holds: %s would take %s bytes, and %s are left.",
              subject, bytes, remaining()));
    }
    body.readAhead(bytes - window.remaining());
  }

  /** Reads items of one size, as many at a time as a page holds. */
  void blocks(int items, int bytesEach, BlockReader reader) {
    for (int first = 0; first < items; ) {
      int count = Math.min(items - first, next(bytesEach).remaining() / bytesEach);
      reader.read(window.slice(), first, count);
      ((Buffer) window).position(window.position() + count * bytesEach);
      first += count;
    }
  }

  public boolean flag() {
    return below(2, "flag") == 1;
  }

  /** A number from 0 to {@code Integer.MAX_VALUE}. */
  public int varint() {
    long value = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += 7) {
      byte unit = next(1).get();
      value |= (unit & 0x7FL) << shift;
      if (unit >= 0 && value <= Integer.MAX_VALUE) {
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
    if ((long) count * bytesEach > window.remaining()) {
      require((long) count * bytesEach, count + " " + items);
    }
    return count;
  }

  int int32() {
    return next(Integer.BYTES).getInt();
  }

  public long int64() {
    return next(Long.BYTES).getLong();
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
    blocks(bytes.length, 1, (block, first, count) -> block.get(bytes, first, count));
    return bytes;
  }

  public long[] longs(String items) {
    long[] values = new long[count(Long.BYTES, items)];
    blocks(
        values.length,
        Long.BYTES,
        (block, first, count) -> block.asLongBuffer().get(values, first, count));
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
    if (remaining() > 0) {
      throw Refusal.invalid(remaining() + " bytes follow the end of its contents.");
    }
  }

  private long remaining() {
    return window.remaining() + body.remaining();
  }

  /** The window, once it holds a number of this size. */
  private ByteBuffer next(int bytes) {
    if (window.remaining() < bytes) {
      require(bytes, "a number");
      body.deliverPage(window.compact());
      ((Buffer) window).flip();
    }
    return window;
  }
}
