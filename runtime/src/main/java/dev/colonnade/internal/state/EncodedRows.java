package dev.colonnade.internal.state;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.resource.FieldCodec;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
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
  // Bytes where the column has a codec, a RecordCopy for a by-reference record that has none, and
  // otherwise the immutable value itself.
  private final List<@Nullable Object> cells = new ArrayList<>();

  private record RecordCopy(Supplier<Object> maker) {}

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
    return type.saved()
        && !type.isImmutableRecord()
        && type.columns().stream().anyMatch(EncodedRows::needsCodec);
  }

  /** Copies a record's fields now, and returns what makes a new record of them on each call. */
  static Supplier<Object> copy(DataType<?> fields, Object value, Codecs codecs) {
    Object[] arrays = Columns.rowOf(fields, value);
    EncodedRows row = new EncodedRows(fields, codecs);
    row.add(arrays);
    return () -> {
      row.put(row.decode(), arrays);
      return fields.read(arrays, 0, 0);
    };
  }

  /** Encodes row 0 of the arrays as the next row, or throws if a reference there has no codec. */
  void add(Object[] arrays) {
    for (int index : columns) {
      Object value = ((Object[]) arrays[index])[0];
      cells.add(value == null ? null : encodeCell(type.columns().get(index), value));
    }
  }

  /**
   * New objects for all the rows. It is done before the world is touched, since a codec may fail.
   */
  Iterator<@Nullable Object> decode() {
    List<@Nullable Object> values = new ArrayList<>(cells.size());
    for (int i = 0; i < cells.size(); i++) {
      Object cell = cells.get(i);
      Column column = type.columns().get(columns[i % columns.length]);
      values.add(cell == null ? null : decodeCell(column, cell));
    }
    return values.iterator();
  }

  /** Puts the next row of decoded objects in row 0 of the arrays. */
  void put(Iterator<@Nullable Object> decoded, Object[] arrays) {
    for (int index : columns) {
      ((@Nullable Object[]) arrays[index])[0] = decoded.next();
    }
  }

  private Object encodeCell(Column column, Object value) {
    FieldCodec codec = codecs.find(type, column);
    if (codec != null) {
      return codec.encode(value);
    } else if (type.fields() != type) {
      return new RecordCopy(copy(type.fields(), value, codecs));
    } else if (value instanceof Enum<?> || Codecs.isPlain(value.getClass())) {
      return value;
    }
    throw Codecs.missing(type, column);
  }

  private Object decodeCell(Column column, Object cell) {
    FieldCodec codec = codecs.find(type, column);
    if (codec != null) {
      return codec.decode((byte[]) cell);
    }
    return cell instanceof RecordCopy copy ? copy.maker.get() : cell;
  }

  private static boolean needsCodec(Column column) {
    return column.kind() == ColumnKind.REFERENCE && !Codecs.isPlain(column.type());
  }
}
