package dev.colonnade.internal.resource;

import dev.colonnade.Codec;
import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.DataType;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The codecs that a world was built with. */
public final class Codecs {
  private final Map<Class<?>, Codec<?>> byType;

  public Codecs(Map<Class<?>, Codec<?>> byType) {
    this.byType = Map.copyOf(byType);
  }

  /**
   * Whether a type's values are immutable and can be saved without a codec: strings, boxes and
   * enums.
   */
  public static boolean isPlain(Class<?> type) {
    return type == String.class
        || type.isEnum()
        || type == Integer.class
        || type == Long.class
        || type == Float.class
        || type == Double.class
        || type == Boolean.class
        || type == Character.class
        || type == Short.class
        || type == Byte.class;
  }

  /** The types that have a codec. */
  public Set<Class<?>> types() {
    return byType.keySet();
  }

  /** The codec for exactly this declared type. */
  @SuppressWarnings("unchecked") // Callers give it only values of the type.
  public @Nullable Codec<Object> find(Class<?> type) {
    return (Codec<Object>) byType.get(type);
  }

  /** The error for a reference that is state but has no codec. */
  public static IllegalStateException missing(DataType<?> owner, Column column) {
    String what = column.path().isEmpty() ? owner.name() : owner.name() + "." + column.path();
    return new IllegalStateException(
        String.format(
            "%s is a reference of type %s, which cannot be copied or saved. Register "
                + "builder.codec(%s.class, ...), or mark %s with saved = false.",
            what, column.type().getTypeName(), Names.of(column.type()), owner.name()));
  }

  public static byte[] encode(Codec<Object> codec, Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      codec.write(value, new DataOutputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(
          "The codec for " + value.getClass().getName() + " failed to write a value.", e);
    }
    return bytes.toByteArray();
  }

  public static Object decode(Codec<Object> codec, byte[] bytes) {
    try {
      return Objects.requireNonNull(
          codec.read(new DataInputStream(new ByteArrayInputStream(bytes))),
          () ->
              "The codec " + codec.getClass().getName() + " read null. It must return an object.");
    } catch (IOException e) {
      throw new UncheckedIOException(
          "The codec " + codec.getClass().getName() + " failed to read what it wrote.", e);
    }
  }
}
