package dev.colonnade.internal.state.save.prefab;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.state.save.SavedNames;
import dev.colonnade.internal.state.save.SavedNames.Destination;
import dev.colonnade.internal.state.save.json.JsonNode;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.DataType;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shares out what a prefab gives for one component among its columns. */
final class ComponentReader {
  private final String name;
  private final DataType<?> type;
  private final List<ColumnSchema> columns;
  private final @Nullable Recipe[] recipes;
  private final RecipeReader values;
  private final BitSet given = new BitSet();

  /** The {@code recipes} start as the inherited ones, and are changed in place. */
  ComponentReader(
      String file,
      Destination destination,
      List<ColumnSchema> columns,
      @Nullable Recipe[] recipes) {
    this.columns = columns;
    this.recipes = recipes;
    name = destination.name();
    type = destination.base().type();
    values = new RecipeReader(file);
  }

  void read(JsonNode node) {
    if (columns.size() == 1 && columns.get(0).column().path().isEmpty()) {
      readField("", node);
    } else {
      readRecord("", name, node);
    }
  }

  /** Reads the component, or a flattened record whose columns' paths start with a prefix. */
  private void readRecord(String prefix, String subject, JsonNode node) {
    Map<String, JsonNode> fields =
        node.is(JsonNode.Type.ARRAY)
            ? RecipeReader.byName(node, fieldsOf(prefix), subject)
            : node.object(subject);
    fields.forEach((key, member) -> readField(prefix + key, member));
  }

  private void readField(String path, JsonNode node) {
    int column = SavedNames.column(type, path);
    if (column >= 0) {
      if (given.get(column)) {
        throw RecipeReader.repeated(node, path, name);
      }
      given.set(column);
      recipes[column] = values.read(columns.get(column), node, recipes[column]);
    } else if (!fieldsOf(path + ".").isEmpty()) {
      readRecord(path + ".", name + "." + path, node);
    } else {
      throw node.unknown(
          name + " has no field",
          path,
          type.columns().stream().map(Column::path).collect(toReadOnlyList()));
    }
  }

  /** One name for each field of a flattened record, which may be known by a former name. */
  private List<String> fieldsOf(String prefix) {
    Set<String> names = new LinkedHashSet<>();
    for (Column column : type.columns()) {
      Stream.concat(Stream.of(column.path()), column.formerPaths().stream())
          .filter(path -> path.startsWith(prefix))
          .findFirst()
          .ifPresent(path -> names.add(path.substring(prefix.length()).split("\\.", 2)[0]));
    }
    return List.copyOf(names);
  }
}
