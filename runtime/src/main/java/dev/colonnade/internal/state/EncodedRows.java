package dev.colonnade.internal.state;

import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.resource.FieldCodec;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The references in some rows that a shallow copy would share with the living world, as bytes.
 * Strings, boxes and enums cannot change, so they are left to the shallow copy.
 */
final class EncodedRows {
  private final DataType<?> type;
  private final Codecs codecs;
  private final int[] columns;
  // Bytes where the column has a codec; otherwise the immutable value itself.
  private final List<@Nullable Object> cells = new ArrayList<>();

  EncodedRows(DataType<?> type, Codecs codecs) {
    this.type = type;
    this.codecs = codecs;
    columns =
        IntStream.range(0, type.columns().size())
            .filter(i -> needsCodec(type.columns().get(i)))
            .toArray();
  }

  /** Whether a type has anything to encode. */
  static boolean isNeededFor(DataType<?> type) {
    return type.saved() && type.columns().stream().anyMatch(EncodedRows::needsCodec);
  }

  /** Encodes row 0 of the arrays as the next row, or throws if a reference there has no codec. */
  void add(Object[] arrays) {
    for (int index : columns) {
      Column column = type.columns().get(index);
      Object value = ((Object[]) arrays[index])[0];
      FieldCodec codec = codecs.find(type, column);
      if (value != null
          && codec == null
          && !(value instanceof Enum<?>)
          && !Codecs.isPlain(value.getClass())) {
        throw Codecs.missing(type, column);
      }
      cells.add(value == null || codec == null ? value : codec.encode(value));
    }
  }

  /**
   * New objects for all the rows. It is done before the world is touched, since a codec may fail.
   */
  Iterator<@Nullable Object> decode() {
    List<@Nullable Object> values = new ArrayList<>(cells.size());
    for (int i = 0; i < cells.size(); i++) {
      Object cell = cells.get(i);
      FieldCodec codec = codecs.find(type, type.columns().get(columns[i % columns.length]));
      values.add(cell == null || codec == null ? cell : codec.decode((byte[]) cell));
    }
    return values.iterator();
  }

  /** Puts the next row of decoded objects in row 0 of the arrays. */
  void put(Iterator<@Nullable Object> decoded, Object[] arrays) {
    for (int index : columns) {
      ((@Nullable Object[]) arrays[index])[0] = decoded.next();
    }
  }

  private static boolean needsCodec(Column column) {
    return column.kind() == ColumnKind.REFERENCE && !Codecs.isPlain(column.type());
  }
}
