package dev.colonnade.internal.state.save.model;

import dev.colonnade.Entity;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import java.lang.reflect.Array;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One field's values. Nothing writes the array once its table is complete.
 *
 * @param path like {@code "pos.x"}; empty for an object that is stored whole
 * @param kind the type of the array
 * @param structured whether its references are {@link SavedData}
 * @param cells primitives, entity ids, or objects. Unless they are structured, each is null, a
 *     string (as which an enum constant is saved too), a box or {@link Encoded}
 */
public record SavedColumn(String path, ColumnKind kind, boolean structured, Object cells) {
  public static SavedColumn ofData(String path, int rows) {
    return new SavedColumn(path, ColumnKind.REFERENCE, true, new Object[rows]);
  }

  public static SavedColumn allocate(String path, ColumnKind kind, int rows) {
    return new SavedColumn(
        path, kind, false, Columns.allocate(new Column(path, kind, kind.type, List.of()), rows));
  }

  public int rows() {
    return Array.getLength(cells);
  }

  /** A cell, boxed. */
  public @Nullable Object get(int row) {
    return kind == ColumnKind.ENTITY ? new Entity(((long[]) cells)[row]) : Array.get(cells, row);
  }

  /** Stores a boxed cell of this column's kind. */
  public void set(int row, @Nullable Object cell) {
    Array.set(
        cells,
        row,
        kind == ColumnKind.ENTITY && cell instanceof Entity entity ? (Object) entity.id() : cell);
  }

  /** A copy that is cut or padded to a length. */
  public SavedColumn resized(int rows) {
    SavedColumn copy = structured ? ofData(path, rows) : allocate(path, kind, rows);
    System.arraycopy(cells, 0, copy.cells, 0, Math.min(rows, rows()));
    return copy;
  }
}
