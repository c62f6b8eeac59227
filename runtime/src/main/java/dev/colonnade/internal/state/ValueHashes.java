package dev.colonnade.internal.state;

import static dev.colonnade.internal.state.Checksum.mix;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.resource.FieldCodec;
import org.jspecify.annotations.Nullable;

/** What single values count as in a {@link Checksum}. */
final class ValueHashes {
  private static final long NULL_HASH = 0x6E75_6C6CL;

  private ValueHashes() {}

  /** An object in a column, without regard to any data inside it. */
  static long ofCell(ColumnSchema column, @Nullable Object value) {
    return ofObject(column.column().type(), value, column.schema().codec);
  }

  /** A reference that is not plain and has no codec hashes as 0, whatever it is. */
  static long ofObject(Class<?> declared, @Nullable Object value, @Nullable FieldCodec codec) {
    if (value == null) {
      return codec != null || Codecs.isPlain(declared) ? NULL_HASH : 0;
    } else if (codec != null) {
      long hash = 1;
      for (byte next : codec.encode(value)) {
        hash = mix(hash, next);
      }
      return hash;
    } else if (value instanceof Enum<?> constant) {
      return ofText(constant.name());
    } else if (value instanceof Float || value instanceof Double) {
      return Columns.orderedBits(((Number) value).doubleValue());
    }
    return Codecs.isPlain(value.getClass()) ? ofText(value.toString()) : 0;
  }

  static long ofText(String text) {
    long hash = text.length();
    for (int i = 0; i < text.length(); i++) {
      hash = mix(hash, text.charAt(i));
    }
    return hash;
  }
}
