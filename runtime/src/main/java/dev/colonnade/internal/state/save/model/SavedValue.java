package dev.colonnade.internal.state.save.model;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import java.util.List;

/**
 * A named thing with fields: a resource or an event in one row, or a component in many.
 *
 * @param name its saved name
 * @param columns its fields, all of one length
 */
public record SavedValue(String name, List<SavedColumn> columns) {
  public SavedValue {
    columns = List.copyOf(columns);
    Unique.names(columns, SavedColumn::path, "field of " + Refusal.quote(name));
  }

  /** A copy that is cut or padded to a number of rows. */
  public SavedValue resized(int rows) {
    return new SavedValue(
        name, columns.stream().map(column -> column.resized(rows)).collect(toReadOnlyList()));
  }

  /** Whether it is one object or enum constant, rather than fields. */
  public boolean isWhole() {
    return columns.size() == 1 && columns.get(0).path().isEmpty();
  }
}
