package dev.colonnade.internal.state.save.json;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Entity;
import dev.colonnade.LoadException.Reason;
import dev.colonnade.internal.state.save.model.Owners;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.model.SavedComponent;
import dev.colonnade.internal.state.save.model.SavedGaps;
import dev.colonnade.internal.state.save.model.SavedHierarchy;
import dev.colonnade.internal.state.save.model.SavedIds;
import dev.colonnade.internal.state.save.model.SavedTime;
import dev.colonnade.internal.state.save.model.SavedValue;
import dev.colonnade.internal.state.save.model.SavedWorld;
import dev.colonnade.internal.util.Backports;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.ColumnKind;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.LongToIntFunction;
import java.util.stream.LongStream;

/**
 * Reads the JSON format, whose keys may come in any order. A first pass finds the version and the
 * fields' types; the second takes the entities one at a time.
 */
public final class JsonWorldReader {
  private static final List<String> HEADER_KEYS = List.of("format", "version", "components");
  private static final List<String> KEYS =
      List.of(
          "format",
          "version",
          "components",
          "resources",
          "systems",
          "alpha",
          "schedules",
          "disabled",
          "entities",
          "gaps",
          "free",
          "retired",
          "freshGeneration");
  private static final List<String> ENTITY_KEYS = List.of("id", "components", "children");

  private final Map<String, Table> tables = new LinkedHashMap<>();
  private final LongStream.Builder alive = LongStream.builder();
  private final LongStream.Builder free = LongStream.builder();
  private final LongStream.Builder childIds = LongStream.builder();
  private final IntList parents = new IntList();
  private int entityCount;

  private JsonWorldReader() {}

  public static SavedWorld read(InputStream stream) throws IOException {
    byte[] bytes = Backports.readUpTo(stream, Integer.MAX_VALUE);
    JsonWorldReader reader = new JsonWorldReader();
    reader.readHeader(Json.input(bytes, Integer.MAX_VALUE));
    return reader.readBody(Json.input(bytes, Integer.MAX_VALUE));
  }

  private void readHeader(JsonInput in) {
    Map<String, JsonNode> members = new HashMap<>();
    String key = in.atObject() ? in.nextKey() : null;
    for (; key != null && members.size() < HEADER_KEYS.size(); key = in.nextKey()) {
      if (HEADER_KEYS.contains(key)) {
        members.putIfAbsent(key, in.readValue());
      } else {
        in.skipValue();
      }
    }
    JsonNode header = document(members);
    if (!members.containsKey("format")
        || !header.required("format").text().equals(JsonWorldWriter.FORMAT)) {
      throw new Refusal(
          Reason.WRONG_FORMAT,
          "It is not a saved world: it lacks \"format\": \""
              + JsonWorldWriter.FORMAT
              + "\". Read a prefab file with Prefabs.load.");
    }
    Refusal.checkVersion(whole(header, "version", Long.MAX_VALUE));
    header
        .objectAt("components")
        .forEach((name, schema) -> tables.put(name, new Table(name, schema)));
  }

  private SavedWorld readBody(JsonInput in) {
    Map<String, JsonNode> members = new LinkedHashMap<>();
    for (String key = in.nextKey(); key != null; key = in.nextKey()) {
      if (members.containsKey(key)) {
        throw in.repeated(key);
      }
      members.put(
          key,
          switch (key) {
            case "entities" -> in.readItems("'entities'", this::readEntity);
            case "free" -> in.readItems("'free'", id -> free.add(JsonScalars.id(id, "A free id")));
            default -> in.readValue();
          });
    }
    in.checkEnd();
    JsonNode document = document(members).withKeys("A saved world", KEYS);
    document.required("entities");
    SavedIds ids =
        new SavedIds(
            alive.build().toArray(),
            free.build().toArray(),
            document.arrayAt("retired").stream()
                .mapToLong(id -> JsonScalars.id(id, "A retired id"))
                .toArray(),
            (int) whole(document, "freshGeneration", 0xFFFF_FFFFL));
    LongToIntFunction positions = ids.positions();
    return new SavedWorld(
        ids,
        tables.values().stream().map(Table::finish).collect(toReadOnlyList()),
        new SavedHierarchy(
            childIds.build().mapToInt(id -> childPosition(positions, id)).toArray(),
            parents.toArray()),
        document.arrayAt("gaps").stream()
            .map(gaps -> readGaps(gaps, positions))
            .filter(gaps -> gaps.entity() >= 0)
            .collect(toReadOnlyList()),
        readEach(document, "resources", JsonWorldReader::readValue),
        readEach(document, "systems", JsonWorldReader::readValue),
        new SavedTime(
            (float) seconds(document, "alpha"),
            readEach(document, "schedules", JsonWorldReader::readClock)),
        document.arrayAt("disabled").stream()
            .map(name -> name.string("A system's name"))
            .collect(toReadOnlyList()));
  }

  private void readEntity(JsonNode entity) {
    int position = entityCount++;
    alive.add(JsonScalars.id(entity.withKeys("An entity", ENTITY_KEYS).required("id"), "'id'"));
    entity
        .objectAt("components")
        .forEach(
            (name, value) -> {
              Table table = tables.get(name);
              if (table == null) {
                throw value.unknown(
                    "The file's own 'components' do not list", name, tables.keySet());
              }
              table.add(position, value);
            });
    for (JsonNode child : entity.arrayAt("children")) {
      childIds.add(JsonScalars.id(child, "A child"));
      parents.add(position);
    }
  }

  private static int childPosition(LongToIntFunction positions, long id) {
    int position = positions.applyAsInt(id);
    if (position < 0) {
      throw Refusal.invalid(
          new Entity(id) + " is listed as a child, but is not among the entities.");
    }
    return position;
  }

  /** The entity's position is -1 if someone has deleted it from the file. */
  private static SavedGaps readGaps(JsonNode node, LongToIntFunction positions) {
    node.withKeys("An item of 'gaps'", List.of("beside", "rows"));
    return new SavedGaps(
        positions.applyAsInt(JsonScalars.id(node.required("beside"), "'beside'")),
        node.arrayAt("rows").stream()
            .mapToInt(row -> (int) JsonScalars.whole(row, 0, Integer.MAX_VALUE, "A gap"))
            .toArray());
  }

  private static SavedValue readValue(String name, JsonNode node) {
    SavedValue value =
        JsonCells.readFields(
                name, node.withKeys(name, List.of("fields", "value")).required("fields"))
            .resized(1);
    JsonCells.readRow(node.required("value"), value, 0);
    return value;
  }

  private static SavedTime.Clock readClock(String name, JsonNode node) {
    node.withKeys(name, List.of("tick", "elapsed", "pendingSteps", "timers"));
    return new SavedTime.Clock(
        name,
        whole(node, "tick", Long.MAX_VALUE),
        seconds(node, "elapsed"),
        seconds(node, "pendingSteps"),
        readEach(node, "timers", JsonWorldReader::readTimer));
  }

  private static SavedTime.Timer readTimer(String name, JsonNode node) {
    node.withKeys(name, List.of("due", "sinceRun"));
    return new SavedTime.Timer(name, seconds(node, "due"), seconds(node, "sinceRun"));
  }

  private static <T> List<T> readEach(
      JsonNode parent, String key, BiFunction<String, JsonNode, T> read) {
    return parent.objectAt(key).entrySet().stream()
        .map(member -> read.apply(member.getKey(), member.getValue()))
        .collect(toReadOnlyList());
  }

  private static long whole(JsonNode parent, String key, long max) {
    return JsonScalars.whole(parent.required(key), 0, max, key);
  }

  private static double seconds(JsonNode parent, String key) {
    return (double) JsonScalars.read(parent.required(key), ColumnKind.DOUBLE, key);
  }

  private static JsonNode document(Map<String, JsonNode> members) {
    return new JsonNode(JsonNode.Type.OBJECT, 1, "", List.of(), members);
  }

  /** One component's columns, which double as rows arrive. */
  private static final class Table {

    private final boolean definedAtRunTime;
    private final Owners owners = new Owners();
    private SavedValue values;
    private int capacity;

    Table(String name, JsonNode schema) {
      JsonNode flag =
          schema
              .withKeys(name, List.of("fields", "definedAtRunTime"))
              .members()
              .get("definedAtRunTime");
      definedAtRunTime =
          flag != null && (boolean) JsonScalars.read(flag, ColumnKind.BOOLEAN, "definedAtRunTime");
      values = JsonCells.readFields(name, schema.required("fields"));
    }

    void add(int owner, JsonNode value) {
      if (owners.size() == capacity) {
        capacity = 2 * capacity + 1;
        values = values.resized(capacity);
      }
      JsonCells.readRow(value, values, owners.size());
      owners.add(owner);
    }

    SavedComponent finish() {
      return new SavedComponent(values.resized(owners.size()), definedAtRunTime, owners);
    }
  }
}
