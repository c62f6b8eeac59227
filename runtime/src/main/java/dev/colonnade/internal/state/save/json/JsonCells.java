package dev.colonnade.internal.state.save.json;

import dev.colonnade.internal.data.Boxes;
import dev.colonnade.internal.state.save.model.Encoded;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.internal.state.save.model.SavedValue;
import dev.colonnade.spi.ColumnKind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Spells rows of saved columns in JSON. */
public final class JsonCells {
  private static final Map<String, ColumnKind> KINDS =
      Arrays.stream(ColumnKind.values()).collect(Collectors.toMap(Boxes::nameOf, kind -> kind));

  private static final String DATA = "data";

  private JsonCells() {}

  /** Writes the type of each field. */
  static void writeFields(JsonOutput out, SavedValue value) throws IOException {
    out.startObject();
    for (SavedColumn column : value.columns()) {
      out.key(column.path()).string(column.structured() ? DATA : Boxes.nameOf(column.kind()));
    }
    out.endObject();
  }

  /** Makes empty columns for what {@link #writeFields} wrote. */
  static SavedValue readFields(String name, JsonNode node) {
    List<SavedColumn> columns = new ArrayList<>();
    node.object("'fields'")
        .forEach(
            (path, kind) ->
                columns.add(
                    kind.string("A field's type").equals(DATA)
                        ? SavedColumn.ofData(path, 0)
                        : SavedColumn.allocate(path, kind(kind.text(), kind), 0)));
    return new SavedValue(name, columns);
  }

  static void writeRow(JsonOutput out, SavedValue value, int row) throws IOException {
    List<SavedColumn> columns = value.columns();
    if (value.isWhole()) {
      writeCell(out, columns.get(0), row);
      return;
    }
    out.startObject();
    for (SavedColumn column : columns) {
      writeCell(out.key(column.path()), column, row);
    }
    out.endObject();
  }

  static void readRow(JsonNode node, SavedValue value, int row) {
    String name = value.name();
    List<SavedColumn> columns = value.columns();
    if (value.isWhole()) {
      readCell(node, name, columns.get(0), row);
      return;
    }
    if (node.object(name).size() != columns.size()) {
      node.withKeys(name, columns.stream().map(SavedColumn::path).collect(Collectors.toSet()));
    }
    for (SavedColumn column : columns) {
      readCell(node.required(column.path()), column.path(), column, row);
    }
  }

  private static void writeCell(JsonOutput out, SavedColumn column, int row) throws IOException {
    Object cell = column.get(row);
    if (cell == null || column.structured()) {
      JsonData.write(out, cell);
    } else if (column.kind() != ColumnKind.REFERENCE) {
      JsonScalars.write(out, cell);
    } else if (cell instanceof String text) {
      out.string(text);
    } else {
      out.startObject();
      if (cell instanceof Encoded encoded) {
        out.key("bytes").string(Base64.getEncoder().encodeToString(encoded.bytes()));
      } else {
        JsonScalars.write(out.key(Boxes.nameOf(Boxes.kindOf(cell.getClass()))), cell);
      }
      out.endObject();
    }
  }

  private static void readCell(JsonNode node, String subject, SavedColumn column, int row) {
    column.set(
        row,
        column.structured()
            ? JsonData.read(node)
            : column.kind() == ColumnKind.REFERENCE
                ? readReference(node, subject)
                : JsonScalars.read(node, column.kind(), subject));
  }

  /** Reads a cell that is not structured: null, a string, a box, or {@link Encoded}. */
  public static @Nullable Object readReference(JsonNode node, String subject) {
    if (!node.is(JsonNode.Type.OBJECT)) {
      return node.is(JsonNode.Type.NULL) ? null : node.string(subject);
    }
    if (node.members().size() == 1) {
      String key = node.members().keySet().iterator().next();
      ColumnKind boxed = KINDS.getOrDefault(key, ColumnKind.REFERENCE);
      if (boxed != ColumnKind.REFERENCE && boxed != ColumnKind.ENTITY) {
        return JsonScalars.read(node.required(key), boxed, subject);
      }
    }
    return readBytes(node.withKeys(subject, List.of("bytes")).required("bytes"), subject);
  }

  public static Encoded readBytes(JsonNode node, String subject) {
    try {
      return new Encoded(Base64.getDecoder().decode(node.string("'bytes'")));
    } catch (IllegalArgumentException e) {
      throw node.refuse("The bytes of " + subject + " are not Base64: " + e.getMessage() + ".");
    }
  }

  private static ColumnKind kind(String name, JsonNode node) {
    ColumnKind kind = KINDS.get(name);
    if (kind == null) {
      throw node.unknown("There is no field type", name, KINDS.keySet());
    }
    return kind;
  }
}
