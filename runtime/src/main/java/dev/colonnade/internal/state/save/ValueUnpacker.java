package dev.colonnade.internal.state.save;

import dev.colonnade.LoadException.Reason;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.resource.FieldCodec;
import dev.colonnade.internal.state.save.model.Boxes;
import dev.colonnade.internal.state.save.model.Encoded;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.internal.state.save.model.SavedValue;
import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fits saved columns to today's types, and notes what does not fit. It touches no world. */
public final class ValueUnpacker {
  private final Codecs codecs;
  private final DataLosses losses;

  public ValueUnpacker(Codecs codecs, DataLosses losses) {
    this.codecs = codecs;
    this.losses = losses;
  }

  /**
   * Makes one resource, system instance or event. Null if an object that is stored whole is lost.
   */
  public @Nullable Object unpack(SavedValue saved, DataType<?> type) {
    return construct(type, unpackColumns(saved, 1, type), 0);
  }

  /** Makes the value of a row, and refuses the file if its constructor throws. */
  static Object construct(DataType<?> type, Object[] arrays, int row) {
    try {
      return type.read(arrays, 0, row);
    } catch (RuntimeException e) {
      throw new Refusal(
          Reason.INVALID,
          0,
          "The constructor of " + type.name() + " refuses the saved values: " + e,
          e);
    }
  }

  /**
   * An array for each column of the type. Those that need no change are the saved ones themselves.
   */
  Object[] unpackColumns(SavedValue saved, int rows, DataType<?> type) {
    Map<Integer, SavedColumn> sources = new HashMap<>();
    // Fields under their current names go first, and so win over any under a former name.
    Comparator<SavedColumn> currentFirst =
        Comparator.comparing(
            source ->
                type.columns().stream().noneMatch(column -> column.path().equals(source.path())));
    for (SavedColumn source : saved.columns().stream().sorted(currentFirst).toList()) {
      int index = SavedNames.column(type, source.path());
      if (index < 0 || sources.putIfAbsent(index, source) != null) {
        losses.add(
            source.path().isEmpty()
                ? saved.name() + " was saved as one object, and is now saved by its fields"
                : "the field " + saved.name() + "." + source.path() + " no longer exists");
      }
    }
    Object[] arrays = new Object[type.columns().size()];
    for (int i = 0; i < arrays.length; i++) {
      Column column = type.columns().get(i);
      SavedColumn source = sources.get(i);
      if (source == null) {
        arrays[i] = Columns.allocate(column, rows);
      } else if (source.kind() == column.kind() && source.kind() != ColumnKind.REFERENCE) {
        arrays[i] = source.cells();
      } else {
        arrays[i] = new Conversion(type, column).convert(source, rows);
      }
    }
    return arrays;
  }

  /** Converts the cells of one column, and notes its first loss. */
  private final class Conversion {
    private final DataType<?> owner;
    private final Column column;
    private final String subject;
    private final Map<String, Object> constants;
    private boolean lossy;

    Conversion(DataType<?> owner, Column column) {
      this.owner = owner;
      this.column = column;
      subject = Codecs.subject(owner.name(), column.path());
      constants = column.type().isEnum() ? SavedNames.constants(owner, column.type()) : Map.of();
    }

    Object convert(SavedColumn source, int rows) {
      Object array = Columns.allocate(column, rows);
      for (int row = 0; row < rows; row++) {
        Object cell = source.get(row);
        Object value = cell == null ? null : fit(cell);
        if (value != null) {
          Columns.set(column, array, row, value);
        } else if (cell != null
            || column.kind() != ColumnKind.REFERENCE
            || column.path().isEmpty()) {
          lose(cell);
        }
      }
      return array;
    }

    /** The nearest value that the column can hold, or null if there is none. */
    private @Nullable Object fit(Object cell) {
      ColumnKind kind = Boxes.kindOf(column);
      if (cell instanceof Encoded encoded) {
        return column.kind() == ColumnKind.REFERENCE && !Codecs.isPlain(column.type())
            ? decode(encoded)
            : null;
      }
      if (column.type().isInstance(cell)
          || (kind != ColumnKind.REFERENCE && kind == Boxes.kindOf(cell.getClass()))) {
        return cell;
      }
      if (cell instanceof String name && column.type().isEnum()) {
        Object constant =
            constants.getOrDefault(name, constants.get(owner.constantName(column.type(), name)));
        if (constant == null) {
          lossy = true;
          losses.add(
              "the constant " + Refusal.quote(name) + " in " + subject + " no longer exists");
        }
        return constant;
      }
      if (cell instanceof Character character) {
        return fitNumber((int) character, kind);
      }
      return cell instanceof Number number ? fitNumber(number, kind) : null;
    }

    private @Nullable Number fitNumber(Number number, ColumnKind kind) {
      Number nearest = NumberConversion.nearest(number, kind);
      if (nearest != null && !NumberConversion.same(number, nearest)) {
        lose(number);
      }
      return nearest;
    }

    private Object decode(Encoded encoded) {
      FieldCodec codec = codecs.find(owner, column);
      if (codec == null) {
        throw new Refusal(
            Reason.INVALID,
            subject
                + " was saved by a codec, and this world has none for it. Register builder.codec("
                + Names.of(column.type())
                + ".class, ...).");
      }
      try {
        return codec.decode(encoded.bytes());
      } catch (RuntimeException e) {
        throw new Refusal(
            Reason.INVALID,
            0,
            e.getMessage() + " Make it read all that its earlier versions wrote.",
            e);
      }
    }

    private void lose(@Nullable Object cell) {
      if (!lossy) {
        lossy = true;
        String value = cell instanceof Encoded ? "object" : Refusal.quote(String.valueOf(cell));
        losses.add(
            String.format(
                "%s is now of type %s, which cannot hold the saved %s",
                subject, Names.of(column.type()), value));
      }
    }
  }
}
