package dev.colonnade.internal.state.save.prefab;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Entity;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.state.save.json.Json;
import dev.colonnade.internal.state.save.json.JsonNode;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.model.ScalarText;
import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.ColumnKind;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;

/** Reads the values that a prefab writes as text: constants, UUIDs, entities and keys of maps. */
final class ScalarReader {
  private static final Pattern NUMBER = Pattern.compile("[-+]?[\\d.]+([eE][-+]?\\d+)?");
  private static final Pattern UUID_TEXT =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private ScalarReader() {}

  /** The constant of that name, or else the only one that has it in another letter case. */
  static Object constant(TypeSchema schema, JsonNode node, String subject) {
    String typed = node.string(subject);
    Object exact = schema.constants.getOrDefault(typed, schema.renamedConstants.get(typed));
    if (exact != null) {
      return exact;
    }
    Object renamed = schema.renamedConstants.get(typed.toUpperCase(Locale.ROOT));
    List<String> alike =
        schema.constants.entrySet().stream()
            .filter(
                entry -> entry.getKey().equalsIgnoreCase(typed) || entry.getValue().equals(renamed))
            .map(Map.Entry::getKey)
            .collect(toReadOnlyList());
    if (alike.isEmpty()) {
      throw node.unknown(
          Names.of(schema.type) + " has no constant", typed, schema.constants.keySet());
    }
    if (alike.size() > 1) {
      throw node.refuse(
          Refusal.quote(typed)
              + " could be any of "
              + alike
              + ". Write it in the exact letter case.");
    }
    return Objects.requireNonNull(schema.constants.get(alike.get(0)));
  }

  static UUID uuid(JsonNode node, String subject) {
    if (!UUID_TEXT.matcher(node.string(subject)).matches()) {
      throw node.refuse(
          subject
              + " must be a UUID like \"123e4567-e89b-12d3-a456-426614174000\", but it is "
              + node.describe()
              + ".");
    }
    return UUID.fromString(node.text());
  }

  static Recipe entity(String file, JsonNode node, String subject) {
    if (node.text().startsWith(Reference.MARK)) {
      return new Reference(file, node);
    } else if (node.text().equals(ScalarText.of(Entity.NONE))) {
      return new Recipe.Constant(node.line(), Entity.NONE);
    }
    throw node.refuse(
        subject
            + " is an Entity, but it is given "
            + node.describe()
            + ". Write a child's name after '@', as in \"@sword\", or \"@parent\", \"@root\" or"
            + " \"none\". Set any other entity after spawning.");
  }

  /** The key of a JSON object, as the value that it spells for a map's type of key. */
  static JsonNode key(TypeSchema schema, String text, int line) {
    JsonNode.Type type = JsonNode.Type.STRING;
    if (schema.kind == TypeSchema.Kind.PRIMITIVE && schema.primitive() != ColumnKind.CHAR) {
      if (text.equals("true") || text.equals("false")) {
        type = JsonNode.Type.BOOLEAN;
      } else if (text.length() <= Json.MAX_NUMBER_LENGTH && NUMBER.matcher(text).matches()) {
        type = JsonNode.Type.NUMBER;
      }
    }
    return new JsonNode(type, line, text, List.of(), Map.of());
  }
}
