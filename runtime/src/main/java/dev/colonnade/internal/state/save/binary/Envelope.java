package dev.colonnade.internal.state.save.binary;

import dev.colonnade.LoadException.Reason;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.util.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.zip.CRC32;

/**
 * The header that says what a binary file is and proves it whole. Its layout is the same in every
 * version, and it has a checksum of its own, so that damage is never mistaken for a newer version
 * or for a file cut short.
 */
public enum Envelope {
  WORLD("COLWORLD", "a saved world", "World.load"),
  RECORDING("COLREPLY", "a recording", "Recording.load");

  private static final int MAGIC_BYTES = 8;
  private static final int CHECKED_HEADER_BYTES = MAGIC_BYTES + 3 * Integer.BYTES;
  private static final int HEADER_BYTES = CHECKED_HEADER_BYTES + Integer.BYTES;

  private final String magic;
  private final String description;
  private final String reader;

  Envelope(String magic, String description, String reader) {
    this.magic = magic;
    this.description = description;
    this.reader = reader;
  }

  public void write(OutputStream out, int version, Consumer<ByteSink> writeBody)
      throws IOException {
    ByteSink sink = new ByteSink(version);
    writeBody.accept(sink);
    int length = sink.written().remaining();
    byte[] body = sink.written().array();
    ByteBuffer header =
        ByteBuffer.allocate(HEADER_BYTES).put(magic.getBytes(StandardCharsets.US_ASCII));
    header.putInt(version).putInt(length).putInt(crc(body, length));
    header.putInt(crc(header.array(), CHECKED_HEADER_BYTES));
    out.write(header.array());
    out.write(body, 0, length);
    out.flush();
  }

  /**
   * Reads exactly one file's bytes, so that a stream may go on with other data. The body is decoded
   * as it arrives, before its checksum is known, so {@code readBody} must do nothing but build its
   * result.
   */
  public <T> T read(InputStream in, Function<ByteSource, T> readBody) throws IOException {
    byte[] headerBytes = Backports.readUpTo(in, HEADER_BYTES);
    checkMagic(
        new String(
            headerBytes,
            0,
            Math.min(headerBytes.length, MAGIC_BYTES),
            StandardCharsets.ISO_8859_1));
    if (headerBytes.length < HEADER_BYTES) {
      throw cutShort(headerBytes.length, "at least " + HEADER_BYTES);
    }
    ByteBuffer header = ByteBuffer.wrap(headerBytes, MAGIC_BYTES, HEADER_BYTES - MAGIC_BYTES);
    long version = Integer.toUnsignedLong(header.getInt());
    long length = Integer.toUnsignedLong(header.getInt());
    int bodyCrc = header.getInt();
    checkCrc(crc(headerBytes, CHECKED_HEADER_BYTES), header.getInt());
    Refusal.checkVersion(version);

    try {
      return decode(new BodyReader(in, length), (int) version, bodyCrc, readBody);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static <T> T decode(
      BodyReader body, int version, int bodyCrc, Function<ByteSource, T> readBody) {
    ByteSource source = new ByteSource(body, version);
    T contents;
    try {
      contents = readBody.apply(source);
      source.checkEnd();
    } catch (Refusal refusal) {
      // If the file is also damaged or cut short, that is why it made no sense.
      checkCrc(body.finish(), bodyCrc);
      throw refusal;
    }
    checkCrc(body.finish(), bodyCrc);
    return contents;
  }

  /** Says what to do with a file that starts with this text, if it is a binary one. */
  public static Optional<String> adviceFor(String start) {
    return Arrays.stream(values())
        .filter(kind -> start.startsWith(kind.magic))
        .map(
            kind ->
                "It is "
                    + kind.description
                    + " in the binary format: read it with "
                    + kind.reader
                    + ".")
        .findFirst();
  }

  private void checkMagic(String start) {
    if (!magic.startsWith(start)) {
      String guess =
          start.contains("{")
              ? "It looks like JSON: read it with loadJson or mergeJson."
              : "It is another kind of file, or its first bytes are damaged.";
      throw new Refusal(
          Reason.WRONG_FORMAT,
          "It does not start as " + description + " does. " + adviceFor(start).orElse(guess));
    }
  }

  static Refusal bodyCutShort(long actual, long expected) {
    return cutShort(HEADER_BYTES + actual, Long.toString(HEADER_BYTES + expected));
  }

  private static Refusal cutShort(long actual, String expected) {
    return new Refusal(
        Reason.CUT_SHORT,
        "It is cut short: it has " + actual + " bytes of " + expected + ". Use a complete copy.");
  }

  private static void checkCrc(int actual, int expected) {
    if (actual != expected) {
      throw new Refusal(
          Reason.DAMAGED,
          "It is damaged: its bytes do not match their checksum. Use another copy.");
    }
  }

  private static int crc(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
