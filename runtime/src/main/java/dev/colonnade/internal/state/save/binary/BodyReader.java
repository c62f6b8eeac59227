package dev.colonnade.internal.state.save.binary;

import dev.colonnade.internal.util.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.zip.CRC32;

/**
 * Takes a file's body from a stream a page at a time, and never a byte beyond it. Pages are reused,
 * so it needs only as much memory as the furthest that it is asked to read ahead.
 */
final class BodyReader {
  private static final int MAX_PAGE_BYTES = 32 * 1024;

  private final InputStream in;
  private final long length;
  private final CRC32 crc = new CRC32();
  private final ArrayDeque<ByteBuffer> waitingPages = new ArrayDeque<>();
  private final ArrayDeque<ByteBuffer> sparePages = new ArrayDeque<>();
  private long received;
  private long delivered;
  private boolean cutShort;

  /** The length is what the header claims, which the stream may not hold. */
  BodyReader(InputStream in, long length) {
    this.in = in;
    this.length = length;
  }

  int pageBytes() {
    return (int) Math.min(MAX_PAGE_BYTES, length);
  }

  /** The bytes that are claimed to follow those delivered. */
  long remaining() {
    return length - delivered;
  }

  /** Makes sure that so many of the remaining bytes have arrived, or refuses the file. */
  void readAhead(long bytes) {
    while (received < delivered + bytes) {
      waitingPages.add(receivePage());
    }
  }

  /** Appends the next page to a buffer. Some bytes must remain. */
  void deliverPage(ByteBuffer target) {
    readAhead(1);
    ByteBuffer page = waitingPages.remove();
    delivered += page.remaining();
    target.put(page);
    sparePages.push(page);
  }

  /** Skips the rest of the body, and returns the checksum of all of it. */
  int finish() {
    while (received < length) {
      sparePages.push(receivePage());
    }
    return (int) crc.getValue();
  }

  private ByteBuffer receivePage() {
    ByteBuffer page = sparePages.isEmpty() ? ByteBuffer.allocate(pageBytes()) : sparePages.pop();
    int wanted = (int) Math.min(page.capacity(), length - received);
    int count = cutShort ? 0 : read(page.array(), wanted);
    received += count;
    if (count < wanted) {
      cutShort = true;
      throw Envelope.bodyCutShort(received, length);
    }
    crc.update(page.array(), 0, count);
    ((Buffer) page).clear().limit(count);
    return page;
  }

  /** Reads as if the stream ended at the largest size that a file may have. */
  private int read(byte[] target, int wanted) {
    try {
      return Backports.read(in, target, (int) Math.min(wanted, ByteSink.MAX_BYTES - received));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
