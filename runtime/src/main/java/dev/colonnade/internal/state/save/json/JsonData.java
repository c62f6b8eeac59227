package dev.colonnade.internal.state.save.json;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Entity;
import dev.colonnade.internal.state.save.model.Encoded;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.internal.state.save.model.SavedData;
import dev.colonnade.internal.state.save.model.SavedData.Entries;
import dev.colonnade.internal.state.save.model.SavedData.Fields;
import dev.colonnade.internal.state.save.model.SavedData.Items;
import dev.colonnade.internal.state.save.model.ScalarText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Spells data in JSON as a person would, and leaves it to the field's type to say what a number or
 * a string is. A key that starts with one {@code $} is the format's own, so a user's gets a second.
 */
public final class JsonData {
  private static final String MARK = "$";
  public static final String TYPE = "$type";
  public static final String VALUE = "$value";
  public static final String ITEMS = "$items";
  public static final String ENTRIES = "$entries";
  public static final String BYTES = "$bytes";

  private JsonData() {}

  static void write(JsonOutput out, @Nullable Object value) throws IOException {
    if (value == null) {
      out.literal(null);
    } else if (value instanceof String text) {
      out.string(text);
    } else if (value instanceof Entity entity) {
      out.string(ScalarText.of(entity));
    } else if (value instanceof SavedColumn primitives) {
      out.startArray();
      for (int i = 0; i < primitives.rows(); i++) {
        write(out, primitives.get(i));
      }
      out.endArray();
    } else if (value instanceof Items items) {
      writeItems(out, items);
    } else if (value instanceof Entries entries) {
      writeEntries(out, entries);
    } else if (value instanceof Fields fields) {
      start(out, fields.type());
      for (int i = 0; i < fields.names().size(); i++) {
        String name = fields.names().get(i);
        write(out.key(name.equals(Fields.WHOLE) ? VALUE : escape(name)), fields.values().get(i));
      }
      out.endObject();
    } else if (value instanceof Encoded encoded) {
      out.startObject();
      out.key(BYTES).string(Base64.getEncoder().encodeToString(encoded.bytes()));
      out.endObject();
    } else {
      JsonScalars.write(out, value);
    }
  }

  static @Nullable Object read(JsonNode node) {
    return switch (node.type()) {
      case NULL -> null;
      case STRING -> node.text();
      case BOOLEAN -> Boolean.valueOf(node.text());
      case NUMBER -> new SavedData.Numeral(node.text());
      case ARRAY -> new Items("", readAll(node.items()));
      case OBJECT -> readObject(node);
    };
  }

  private static void writeItems(JsonOutput out, Items items) throws IOException {
    if (items.container().isEmpty()) {
      writeList(out, items.items());
    } else {
      start(out, items.container());
      writeList(out.key(ITEMS), items.items());
      out.endObject();
    }
  }

  private static void writeEntries(JsonOutput out, Entries entries) throws IOException {
    start(out, entries.container());
    List<@Nullable String> names =
        entries.keys().stream().map(JsonData::textOf).collect(toReadOnlyList());
    if (names.contains(null)) {
      out.key(ENTRIES).startArray();
      for (int i = 0; i < names.size(); i++) {
        writeList(out, Arrays.asList(entries.keys().get(i), entries.values().get(i)));
      }
      out.endArray();
    } else {
      for (int i = 0; i < names.size(); i++) {
        write(out.key(escape(Objects.requireNonNull(names.get(i)))), entries.values().get(i));
      }
    }
    out.endObject();
  }

  /**
   * Null unless the key can be one of a JSON object. Some versions of Jackson misread surrogates
   * there.
   */
  private static @Nullable String textOf(@Nullable Object key) {
    if (key instanceof String text) {
      return text.chars().anyMatch(unit -> Character.isSurrogate((char) unit)) ? null : text;
    } else if (key instanceof Entity entity) {
      return ScalarText.of(entity);
    }
    return key instanceof Integer
            || key instanceof Long
            || key instanceof Short
            || key instanceof Byte
        ? key.toString()
        : null;
  }

  private static void start(JsonOutput out, String type) throws IOException {
    out.startObject();
    if (!type.isEmpty()) {
      out.key(TYPE).string(type);
    }
  }

  private static void writeList(JsonOutput out, List<@Nullable Object> values) throws IOException {
    out.startArray();
    for (Object value : values) {
      write(out, value);
    }
    out.endArray();
  }

  private static String escape(String key) {
    return key.startsWith(MARK) ? MARK + key : key;
  }

  /** The user's name that the key of a member stands for. Refuses one with a single mark. */
  public static String unescape(String key, JsonNode member) {
    if (key.startsWith(MARK) && !key.startsWith(MARK + MARK)) {
      throw member.unknown("Data has no key", key, List.of(TYPE, VALUE, ITEMS, ENTRIES, BYTES));
    }
    return key.startsWith(MARK) ? key.substring(1) : key;
  }

  /** Refuses an item of {@link #ENTRIES} that is not a key and a value. */
  public static void checkEntry(JsonNode pair) {
    if (pair.array("An entry").size() != 2) {
      throw pair.refuse(
          "An entry has " + pair.items().size() + " items. Give it a key and a value.");
    }
  }

  private static Object readObject(JsonNode node) {
    Map<String, JsonNode> members = node.members();
    String type = members.containsKey(TYPE) ? node.required(TYPE).string("'" + TYPE + "'") : "";
    if (members.containsKey(BYTES)) {
      return JsonCells.readBytes(
          node.withKeys("A codec's bytes", List.of(BYTES)).required(BYTES), "a value");
    } else if (members.containsKey(ITEMS)) {
      return new Items(
          type, readAll(node.withKeys("A collection", List.of(TYPE, ITEMS)).arrayAt(ITEMS)));
    } else if (members.containsKey(ENTRIES)) {
      return readEntries(type, node.withKeys("A map", List.of(TYPE, ENTRIES)).arrayAt(ENTRIES));
    }
    Fields fields = new Fields(type, new ArrayList<>(), new ArrayList<>());
    for (Map.Entry<String, JsonNode> member : members.entrySet()) {
      String key = member.getKey();
      if (!key.equals(TYPE)) {
        fields.names().add(key.equals(VALUE) ? Fields.WHOLE : unescape(key, member.getValue()));
        fields.values().add(read(member.getValue()));
      }
    }
    return fields;
  }

  private static Entries readEntries(String container, List<JsonNode> pairs) {
    Entries entries = new Entries(container, new ArrayList<>(), new ArrayList<>());
    for (JsonNode pair : pairs) {
      checkEntry(pair);
      entries.keys().add(read(pair.items().get(0)));
      entries.values().add(read(pair.items().get(1)));
    }
    return entries;
  }

  private static List<@Nullable Object> readAll(List<JsonNode> nodes) {
    List<@Nullable Object> values = new ArrayList<>(nodes.size());
    for (JsonNode node : nodes) {
      values.add(read(node));
    }
    return values;
  }
}
