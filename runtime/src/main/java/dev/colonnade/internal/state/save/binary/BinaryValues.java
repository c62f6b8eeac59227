package dev.colonnade.internal.state.save.binary;

import dev.colonnade.internal.data.Boxes;
import dev.colonnade.internal.state.save.model.Encoded;
import dev.colonnade.internal.state.save.model.FormatVersion;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.internal.state.save.model.SavedValue;
import dev.colonnade.spi.ColumnKind;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes and reads named values, a column at a time. */
public final class BinaryValues {
  // A kind's code in files is its position here. Append only.
  private static final List<ColumnKind> KINDS =
      List.of(
          ColumnKind.BOOLEAN,
          ColumnKind.BYTE,
          ColumnKind.SHORT,
          ColumnKind.CHAR,
          ColumnKind.INT,
          ColumnKind.LONG,
          ColumnKind.FLOAT,
          ColumnKind.DOUBLE,
          ColumnKind.ENTITY,
          ColumnKind.REFERENCE);

  // The tags of a reference. A box has FIRST_BOX plus the code of its kind.
  private static final int NULL = 0;
  private static final int STRING = 1;
  private static final int ENCODED = 2;
  private static final int FIRST_BOX = 3;
  static final int TAGS = FIRST_BOX + KINDS.indexOf(ColumnKind.ENTITY);

  // The code of a structured column.
  private static final int DATA = KINDS.size();

  private BinaryValues() {}

  public static void write(ByteSink out, SavedValue value) {
    out.string(value.name());
    out.list(
        value.columns(),
        column -> {
          out.string(column.path());
          if (column.structured()) {
            out.varint(DATA);
            new BinaryData().writeColumn(out, column);
          } else {
            writeTyped(out, column);
          }
        });
  }

  public static SavedValue read(ByteSource in, int rows) {
    return new SavedValue(in.string(), in.list("fields", () -> readColumn(in, rows)));
  }

  /** Writes the code of a column's kind, and its cells. */
  static void writeTyped(ByteSink out, SavedColumn column) {
    out.varint(KINDS.indexOf(column.kind()));
    writeCells(out, column);
  }

  /** Reads what {@link #writeTyped} wrote of an array of primitives. */
  static SavedColumn readPrimitives(ByteSource in, int length) {
    return readCells(
        in, "", KINDS.get(in.below(KINDS.indexOf(ColumnKind.ENTITY), "array type")), length);
  }

  private static SavedColumn readColumn(ByteSource in, int rows) {
    String path = in.string();
    int code = in.below(in.version > FormatVersion.FIRST ? DATA + 1 : DATA, "field type");
    return code == DATA
        ? new BinaryData().readColumn(in, path, rows)
        : readCells(in, path, KINDS.get(code), rows);
  }

  private static void writeCells(ByteSink out, SavedColumn column) {
    Object cells = column.cells();
    if (cells instanceof Object[] references) {
      for (Object reference : references) {
        writeReference(out, reference);
      }
      return;
    }
    ByteBuffer target = out.claim((long) column.rows() * leastBytes(column.kind()));
    switch (column.kind()) {
      case BYTE -> target.put((byte[]) cells);
      case SHORT -> target.asShortBuffer().put((short[]) cells);
      case CHAR -> target.asCharBuffer().put((char[]) cells);
      case INT -> target.asIntBuffer().put((int[]) cells);
      case LONG, ENTITY -> target.asLongBuffer().put((long[]) cells);
      case FLOAT -> target.asFloatBuffer().put((float[]) cells);
      case DOUBLE -> target.asDoubleBuffer().put((double[]) cells);
      default -> {
        for (boolean cell : (boolean[]) cells) {
          target.put((byte) (cell ? 1 : 0));
        }
      }
    }
  }

  private static SavedColumn readCells(ByteSource in, String path, ColumnKind kind, int rows) {
    in.require((long) rows * leastBytes(kind), "a field's values");
    SavedColumn column = SavedColumn.allocate(path, kind, rows);
    Object cells = column.cells();
    switch (kind) {
      case BOOLEAN -> {
        for (int row = 0; row < rows; row++) {
          ((boolean[]) cells)[row] = in.flag();
        }
      }
      case REFERENCE -> {
        for (int row = 0; row < rows; row++) {
          ((@Nullable Object[]) cells)[row] = readReference(in, in.below(TAGS, "reference tag"));
        }
      }
      default ->
          in.blocks(
              rows,
              leastBytes(kind),
              (block, first, count) -> readNumbers(block, column, first, count));
    }
    return column;
  }

  private static void readNumbers(ByteBuffer block, SavedColumn column, int first, int count) {
    Object cells = column.cells();
    switch (column.kind()) {
      case BYTE -> block.get((byte[]) cells, first, count);
      case SHORT -> block.asShortBuffer().get((short[]) cells, first, count);
      case CHAR -> block.asCharBuffer().get((char[]) cells, first, count);
      case INT -> block.asIntBuffer().get((int[]) cells, first, count);
      case LONG, ENTITY -> block.asLongBuffer().get((long[]) cells, first, count);
      case FLOAT -> block.asFloatBuffer().get((float[]) cells, first, count);
      case DOUBLE -> block.asDoubleBuffer().get((double[]) cells, first, count);
      case BOOLEAN, REFERENCE -> throw new AssertionError(column.kind());
    }
  }

  static void writeReference(ByteSink out, @Nullable Object cell) {
    if (cell == null) {
      out.varint(NULL);
    } else if (cell instanceof String text) {
      out.varint(STRING);
      out.string(text);
    } else if (cell instanceof Encoded encoded) {
      out.varint(ENCODED);

      out.bytes(encoded.bytes());
    } else {
      SavedColumn unboxed = SavedColumn.allocate("", Boxes.kindOf(cell.getClass()), 1);
      unboxed.set(0, cell);
      out.varint(FIRST_BOX + KINDS.indexOf(unboxed.kind()));
      writeCells(out, unboxed);
    }
  }

  static @Nullable Object readReference(ByteSource in, int tag) {
    return switch (tag) {
      case NULL -> null;
      case STRING -> in.string();
      case ENCODED -> new Encoded(in.bytes());
      default -> readCells(in, "", KINDS.get(tag - FIRST_BOX), 1).get(0);
    };
  }

  private static int leastBytes(ColumnKind kind) {
    return switch (kind) {
      case BOOLEAN, BYTE, REFERENCE -> 1;
      case SHORT, CHAR -> 2;
      case INT, FLOAT -> 4;
      case LONG, DOUBLE, ENTITY -> 8;
    };
  }
}
