package dev.colonnade.internal.state;

import static dev.colonnade.internal.state.Checksum.mix;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.resource.FieldCodec;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import org.jspecify.annotations.Nullable;

/** What single values count as in a {@link Checksum}. */
final class ValueHashes {
  private static final long NULL_HASH = 0x6E75_6C6CL;

  private ValueHashes() {}

  /** A cell of any column but one of entities. */
  static long ofCell(DataType<?> owner, Column column, Object array, int row, Codecs codecs) {
    return column.kind() == ColumnKind.REFERENCE
        ? ofObject(column.type(), ((Object[]) array)[row], codecs.find(owner, column))
        : Columns.orderedBits(array, row);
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
