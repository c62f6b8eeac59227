package dev.colonnade.internal.util;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;

/**
 * Bytes that a codec has read once already, so that a file could be refused before anything
 * changed. The default {@code Codec.readInto} returns that result, and so {@code read} never runs
 * twice.
 */
public final class DecodedInput extends DataInputStream {
  public final Object value;

  public DecodedInput(byte[] bytes, Object value) {
    super(new ByteArrayInputStream(bytes));
    this.value = value;
  }
}
