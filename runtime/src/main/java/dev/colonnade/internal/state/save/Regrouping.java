package dev.colonnade.internal.state.save;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.internal.state.save.model.SavedData.Fields;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.DataType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rearranges saved columns for a record that was flattened and is now kept whole, or the reverse.
 * That happens when a record becomes a class, gains {@code @ByReference}, or comes to hold itself.
 */
final class Regrouping {
  private Regrouping() {}

  static List<SavedColumn> of(
      List<SavedColumn> saved, int rows, DataType<?> type, List<ColumnSchema> columns) {
    List<SavedColumn> result = new ArrayList<>();
    saved.forEach(column -> split(column, type, result));
    for (ColumnSchema column : columns) {
      if (column.schema().hasFields()) {
        pathsOf(column.column()).forEach(path -> join(path, rows, column.schema(), result));
      }
    }
    return result;
  }

  private static void split(SavedColumn column, DataType<?> type, List<SavedColumn> result) {
    String prefix = prefixOf(column.path());
    boolean flattenedNow =
        column.structured()
            && SavedNames.column(type, column.path()) < 0
            && (prefix.isEmpty()
                || type.columns().stream()
                    .flatMap(Regrouping::pathsOf)
                    .anyMatch(path -> path.startsWith(prefix)));
    // Each row has the same fields, unless someone has edited the file.
    if (!flattenedNow
        || !(column.get(0) instanceof Fields first)
        || !Arrays.stream((Object[]) column.cells())
            .allMatch(cell -> cell instanceof Fields own && own.names().equals(first.names()))
        || first.names().contains(Fields.WHOLE)) {
      result.add(column);
      return;
    }
    for (int field = 0; field < first.names().size(); field++) {
      SavedColumn part = SavedColumn.ofData(prefix + first.names().get(field), column.rows());
      for (int row = 0; row < column.rows(); row++) {
        part.set(row, ((Fields) Objects.requireNonNull(column.get(row))).values().get(field));
      }
      split(part, type, result);
    }
  }

  private static void join(String path, int rows, TypeSchema schema, List<SavedColumn> result) {
    String prefix = prefixOf(path);
    List<SavedColumn> parts =
        result.stream()
            .filter(column -> column.path().startsWith(prefix))
            .collect(toReadOnlyList());
    if (result.stream().anyMatch(column -> column.path().equals(path))
        || (parts.isEmpty() && !path.isEmpty())) {
      return;
    }
    result.removeIf(column -> column.path().startsWith(prefix));
    result.add(joined(path, parts, rows, schema, new HashSet<>()));
  }

  /**
   * Each level costs an object for every row, so paths are followed only as far as today's types
   * go, and through each type once, as flattening did. The rest of a path stays one unknown name.
   */
  private static SavedColumn joined(
      String path, List<SavedColumn> parts, int rows, TypeSchema schema, Set<TypeSchema> open) {
    String prefix = prefixOf(path);
    open.add(schema);
    Map<String, List<SavedColumn>> byName = new LinkedHashMap<>();
    for (SavedColumn part : parts) {
      String rest = part.path().substring(prefix.length());
      String first = rest.substring(0, Math.max(rest.indexOf('.'), 0));
      int field = schema.fieldNamed(first);
      TypeSchema inner = field < 0 ? null : schema.fields.get(field).schema;
      boolean nested = inner != null && inner.hasFields() && !open.contains(inner);
      byName.computeIfAbsent(nested ? first : rest, unused -> new ArrayList<>()).add(part);
    }
    List<SavedColumn> fields = new ArrayList<>();
    byName.forEach(
        (name, own) ->
            fields.add(
                own.stream()
                    .filter(part -> part.path().equals(prefix + name))
                    .findFirst()
                    .orElseGet(
                        () ->
                            joined(
                                prefix + name,
                                own,
                                rows,
                                schema.fields.get(schema.fieldNamed(name)).schema,
                                open))));
    open.remove(schema);
    List<String> names = List.copyOf(byName.keySet());
    SavedColumn whole = SavedColumn.ofData(path, rows);
    for (int row = 0; row < rows; row++) {
      List<@Nullable Object> values = new ArrayList<>(fields.size());
      for (SavedColumn field : fields) {
        values.add(field.get(row));
      }
      whole.set(row, new Fields("", names, values));
    }
    return whole;
  }

  private static Stream<String> pathsOf(Column column) {
    return Stream.concat(Stream.of(column.path()), column.formerPaths().stream());
  }

  private static String prefixOf(String path) {
    return path.isEmpty() ? "" : path + ".";
  }
}
