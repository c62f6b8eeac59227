package dev.colonnade.internal.resource;

import dev.colonnade.Codec;
import dev.colonnade.internal.util.DecodedInput;
import dev.colonnade.internal.util.Names;
import dev.colonnade.internal.util.Warnings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Set;

/** A user's codec at work on one field or whole object, which its errors name. */
public final class FieldCodec {
  private final Codec<Object> codec;
  private final Class<?> type;
  private final String owner;
  private final String path;
  private final Set<Class<?>> warnedOf;

  FieldCodec(
      Codec<Object> codec, Class<?> type, String owner, String path, Set<Class<?>> warnedOf) {
    this.codec = codec;
    this.type = type;
    this.owner = owner;
    this.path = path;
    this.warnedOf = warnedOf;
  }

  public byte[] encode(Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      codec.write(value, new DataOutputStream(bytes));
    } catch (IOException | RuntimeException e) {
      throw failure("write", e);
    }
    return bytes.toByteArray();
  }

  public Object decode(byte[] bytes) {
    ByteArrayInputStream in = new ByteArrayInputStream(bytes);
    Object value;
    try {
      value =
          Objects.requireNonNull(
              type.cast(codec.read(new DataInputStream(in))),
              "It read null, and must return an object");
    } catch (IOException | RuntimeException e) {
      throw failure("read", e);
    }
    if (Warnings.ENABLED && in.available() > 0 && warnedOf.add(type)) {
      Warnings.print(
          String.format(
              "The codec for %s read only %s of the %s bytes of %s. Unless it skips the rest on"
                  + " purpose, make it read all that it writes.",
              Names.of(type),
              bytes.length - in.available(),
              bytes.length,
              Codecs.subject(owner, path)));
    }
    return value;
  }

  /**
   * Lets the codec read into an existing object, after {@link #decode} has given {@code decoded}.
   */
  public Object decodeInto(Object existing, byte[] bytes, Object decoded) {
    try {
      return Objects.requireNonNull(
          type.cast(codec.readInto(existing, new DecodedInput(bytes, decoded))),
          "Its readInto returned null, and must return an object");
    } catch (IOException | RuntimeException e) {
      throw failure("read", e);
    }
  }

  private RuntimeException failure(String action, Exception cause) {
    String message =
        String.format(
            "The codec for %s failed to %s %s: %s.",
            Names.of(type), action, Codecs.subject(owner, path), cause);
    if (cause instanceof ClassCastException) {
      message +=
          " One codec serves everything that is declared as "
              + Names.of(type)
              + ", whatever its type arguments. Make it handle them all, or give this one a type of"
              + " its own.";
    }
    return cause instanceof IOException io
        ? new UncheckedIOException(message, io)
        : new IllegalStateException(message, cause);
  }
}
