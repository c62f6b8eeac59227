package dev.colonnade.internal.state.save.prefab;

import static dev.colonnade.internal.state.save.json.JsonData.BYTES;
import static dev.colonnade.internal.state.save.json.JsonData.ENTRIES;
import static dev.colonnade.internal.state.save.json.JsonData.ITEMS;
import static dev.colonnade.internal.state.save.json.JsonData.TYPE;
import static dev.colonnade.internal.state.save.json.JsonData.VALUE;
import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Entity;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.Container;
import dev.colonnade.internal.data.DataFault;
import dev.colonnade.internal.data.FieldSchema;
import dev.colonnade.internal.data.Trail;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.data.TypeSchema.Kind;
import dev.colonnade.internal.state.save.json.JsonCells;
import dev.colonnade.internal.state.save.json.JsonData;
import dev.colonnade.internal.state.save.json.JsonNode;
import dev.colonnade.internal.state.save.json.JsonScalars;
import dev.colonnade.internal.state.save.model.Encoded;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.ColumnKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a prefab gives for a column, over what its base gave. It takes the spelling of {@link
 * JsonData} and some shorter ones. Unlike a load, it refuses the first thing that does not fit.
 */
final class RecipeReader {
  private final String file;
  private final Trail trail = new Trail();

  RecipeReader(String file) {
    this.file = file;
  }

  Recipe read(ColumnSchema column, JsonNode node, @Nullable Recipe inherited) {
    if (column.column().kind() == ColumnKind.ENTITY && node.is(JsonNode.Type.NULL)) {
      return new Recipe.Constant(node.line(), Entity.NONE);
    }
    trail.start(column);
    TypeSchema schema = column.schema();
    try {
      Recipe recipe =
          isSavedCell(column, node)
              ? savedCell(schema, node)
              : read(schema, node, inherited, false);
      // No two entities share a component, even one that is not data.
      return column.column().path().isEmpty()
          ? recipe
          : share(recipe, schema, column.byReference());
    } catch (DataFault fault) {
      throw node.refuse(fault.problem);
    }
  }

  /** Pairs the items of a list with the fields that they stand for. */
  static Map<String, JsonNode> byName(JsonNode list, List<String> fields, String subject) {
    if (list.items().size() != fields.size()) {
      throw list.refuse(
          String.format(
              "%s is given a list of %s, but it has the %s fields %s. Give one item for each, or write an object in { }.",
              subject, list.items().size(), fields.size(), fields));
    }
    Map<String, JsonNode> named = new LinkedHashMap<>();
    fields.forEach(field -> named.put(field, list.items().get(named.size())));
    return named;
  }

  static Refusal repeated(JsonNode node, String field, String owner) {
    return node.refuse(
        String.format("The field '%s' of %s is repeated. Keep one of them.", field, owner));
  }

  /**
   * What is filled {@code inPlace}, into a final field, needs only a container that keeps order.
   */
  private Recipe read(
      TypeSchema schema, JsonNode node, @Nullable Recipe inherited, boolean inPlace) {
    JsonNode bytes = node.members().get(BYTES);
    // Bytes for an optional that has no codec of its own are its bare value.
    if (bytes != null && (schema.kind != Kind.OPTIONAL || schema.codec != null)) {
      node.withKeys("A codec's bytes", List.of(BYTES));
      return decoded(schema, node, JsonCells.readBytes(bytes, trail.path()));
    } else if (node.is(JsonNode.Type.NULL) && !schema.type.isPrimitive()) {
      return constant(node, null);
    }
    Recipe base = inherited instanceof Recipe.Shared shared ? shared.recipe : inherited;
    return switch (schema.kind) {
      case PRIMITIVE -> constant(node, JsonScalars.read(node, schema.primitive(), trail.path()));
      case STRING -> constant(node, node.string(trail.path()));
      case UUID -> constant(node, ScalarReader.uuid(node, trail.path()));
      case ENUM -> constant(node, ScalarReader.constant(schema, node, trail.path()));
      case ENTITY -> ScalarReader.entity(file, node, trail.path());
      case OPTIONAL -> optional(schema, node, base);
      case ARRAY -> items(schema, node, null, node.array(trail.path()), null);
      case COLLECTION -> collection(schema, node, inPlace);
      case MAP -> map(schema, node, inPlace);
      case RECORD, CLASS -> fields(schema, node, base);
      case SEALED -> member(schema, node, base);
      case OPAQUE -> opaque(schema, node);
    };
  }

  private static Recipe constant(JsonNode node, @Nullable Object value) {
    return new Recipe.Constant(node.line(), value);
  }

  /** What holds a reference differs by entity, and so cannot be shared. */
  private static Recipe share(Recipe recipe, TypeSchema schema, boolean byReference) {
    boolean shared = byReference || schema.kind == Kind.OPAQUE;
    return shared && !recipe.refers() && !(recipe instanceof Recipe.Constant)
        ? new Recipe.Shared(recipe)
        : recipe;
  }

  /** Whether it is a box or a codec's bytes, as a save writes them for a whole column. */
  private static boolean isSavedCell(ColumnSchema column, JsonNode node) {
    TypeSchema schema = column.schema();
    return column.column().kind() == ColumnKind.REFERENCE
        && node.members().size() == 1
        && (schema.kind == Kind.PRIMITIVE
            || (schema.codec != null
                && node.members().containsKey("bytes")
                && schema.fieldNamed("bytes") < 0));
  }

  private Recipe savedCell(TypeSchema schema, JsonNode node) {
    return JsonCells.readReference(node, trail.path()) instanceof Encoded encoded
        ? decoded(schema, node, encoded)
        : read(schema, node.members().values().iterator().next(), null, false);
  }

  private Recipe decoded(TypeSchema schema, JsonNode node, Encoded encoded) {
    if (schema.codec == null) {
      throw node.refuse(
          String.format(
              "%s is given as bytes, and this world has no codec for it. Write the value itself, or register builder.codec(%s.class, ...).",
              trail.path(), Names.of(schema.type)));
    }
    return new Recipe.Decoded(node.line(), schema.codec, encoded.bytes());
  }

  private Recipe opaque(TypeSchema schema, JsonNode node) {
    if (schema.type.isAssignableFrom(String.class)) {
      return constant(node, node.string(trail.path()));
    }
    throw node.refuse(
        String.format(
            "%s is stored by reference and a file cannot make it, because %s %s. Leave it out, or pass the component to spawn as an override.",
            trail.path(), Names.of(schema.type), schema.whyOpaque()));
  }

  private Recipe optional(TypeSchema schema, JsonNode node, @Nullable Recipe base) {
    return items(
        schema,
        node,
        null,
        isBracketed(schema.element(), node) ? node.items() : List.of(node),
        base instanceof Recipe.Items old && !old.items.isEmpty() ? old.items.get(0) : null);
  }

  /** Tells an optional as a save writes it, in a list of one or none, from its bare value. */
  private static boolean isBracketed(TypeSchema element, JsonNode node) {
    if (!node.is(JsonNode.Type.ARRAY) || node.items().size() != 1) {
      return node.is(JsonNode.Type.ARRAY) && node.items().isEmpty();
    }
    JsonNode item = node.items().get(0);
    return switch (element.kind) {
      case ARRAY, COLLECTION ->
          item.is(JsonNode.Type.ARRAY)
              || item.members().containsKey(ITEMS)
              || item.members().containsKey(BYTES);
      case RECORD, CLASS -> item.is(JsonNode.Type.ARRAY) || item.is(JsonNode.Type.OBJECT);
      default -> true;
    };
  }

  private Recipe collection(TypeSchema schema, JsonNode node, boolean inPlace) {
    List<JsonNode> items =
        node.members().containsKey(ITEMS)
            ? node.withKeys("A collection", List.of(TYPE, ITEMS)).arrayAt(ITEMS)
            : node.array(trail.path());
    return items(
        schema, node, inPlace ? Container.ARRAY_LIST : container(schema, node), items, null);
  }

  private Recipe items(
      TypeSchema schema,
      JsonNode node,
      @Nullable Container container,
      List<JsonNode> nodes,
      @Nullable Recipe inheritedItem) {
    List<Recipe> items = new ArrayList<>(nodes.size());
    trail.enter(items);
    for (JsonNode item : nodes) {
      trail.at(items.size());
      items.add(element(schema.element(), item, inheritedItem));
    }
    trail.leave();
    return new Recipe.Items(node.line(), schema, container, items);
  }

  private Recipe map(TypeSchema schema, JsonNode node, boolean inPlace) {
    List<JsonNode> nodes = new ArrayList<>();
    if (node.object(trail.path()).containsKey(ENTRIES)) {
      for (JsonNode pair : node.withKeys("A map", List.of(TYPE, ENTRIES)).arrayAt(ENTRIES)) {
        JsonData.checkEntry(pair);
        nodes.addAll(pair.items());
      }
    } else {
      without(TYPE, node)
          .members()
          .forEach(
              (key, value) -> {
                nodes.add(
                    ScalarReader.key(schema.key(), JsonData.unescape(key, value), value.line()));
                nodes.add(value);
              });
    }
    Container container = inPlace ? Container.LINKED_HASH_MAP : container(schema, node);
    List<Recipe> pairs = new ArrayList<>(nodes.size());
    trail.enter(pairs);
    for (int i = 0; i < nodes.size(); i++) {
      trail.at(i / 2);
      pairs.add(element(i % 2 == 0 ? schema.key() : schema.element(), nodes.get(i), null));
    }
    trail.leave();
    return new Recipe.Entries(node.line(), schema, container, pairs);
  }

  /** An item, key or value of a container. */
  private Recipe element(TypeSchema schema, JsonNode node, @Nullable Recipe inherited) {
    return share(read(schema, node, inherited, false), schema, false);
  }

  private Container container(TypeSchema schema, JsonNode node) {
    JsonNode label = node.members().get(TYPE);
    if (label == null) {
      return Container.defaultFor(schema);
    }
    Container container = Container.named(schema, label.string("'" + TYPE + "'"));
    if (!container.label.equals(label.text())) {
      throw label.unknown(
          trail.path() + " cannot be of the class",
          label.text(),
          Arrays.stream(Container.values())
              .filter(other -> other.suits(schema))
              .map(other -> other.label)
              .collect(toReadOnlyList()));
    }
    return container;
  }

  private Recipe fields(TypeSchema schema, JsonNode node, @Nullable Recipe base) {
    String subject = trail.path();
    boolean isList = node.is(JsonNode.Type.ARRAY);
    Map<String, JsonNode> members =
        isList ? byName(node, schema.fieldNames, subject) : node.object(subject);
    @Nullable Recipe[] given =
        base instanceof Recipe.Fields old && old.schema == schema
            ? old.given.clone()
            : new Recipe[schema.fields.size()];
    BitSet seen = new BitSet();
    trail.enter(given);
    for (Map.Entry<String, JsonNode> member : members.entrySet()) {
      JsonNode value = member.getValue();
      String name = member.getKey();
      int place = schema.fieldNamed(name.startsWith("$$") && !isList ? name.substring(1) : name);
      if (place < 0) {
        throw value.unknown(subject + " has no field", name, schema.fieldNames);
      } else if (seen.get(place)) {
        throw repeated(value, name, subject);
      }
      seen.set(place);
      given[place] = field(schema, schema.fields.get(place), value, given[place]);
    }
    trail.leave();
    return new Recipe.Fields(node.line(), schema, given, seen);
  }

  private Recipe field(
      TypeSchema owner, FieldSchema field, JsonNode node, @Nullable Recipe inherited) {
    // A record means the same whether it is flattened or not, and a column has no null entity.
    if (owner.kind == Kind.RECORD
        && field.schema.kind == Kind.ENTITY
        && node.is(JsonNode.Type.NULL)) {
      return constant(node, Entity.NONE);
    }
    trail.at(field);
    boolean inPlace = owner.isFilledInPlace(field);
    Recipe recipe = read(field.schema, node, inherited, inPlace);
    return inPlace ? recipe : share(recipe, field.schema, field.isByReference());
  }

  private Recipe member(TypeSchema schema, JsonNode node, @Nullable Recipe base) {
    boolean isBareName = node.is(JsonNode.Type.STRING);
    JsonNode name = isBareName ? node : node.object(trail.path()).get(TYPE);
    List<String> known =
        schema.members.stream().map(TypeSchema.Member::name).collect(toReadOnlyList());
    if (name == null) {
      if (base instanceof Recipe.Fields old) {
        return fields(old.schema, node, old);
      }
      throw node.refuse(
          String.format(
              "%s does not say which %s it is. Add the key \"%s\", with one of %s.",
              trail.path(), Names.of(schema.type), TYPE, known));
    }
    TypeSchema.Member member = schema.memberNamed(name.string("'" + TYPE + "'"));
    if (member == null) {
      throw name.unknown(Names.of(schema.type) + " has no member", name.text(), known);
    }
    JsonNode whole = node.members().get(VALUE);
    if (whole != null) {
      node.withKeys(trail.path(), List.of(TYPE, VALUE));
    } else if (member.schema().kind == Kind.ENUM) {
      throw node.refuse(
          String.format(
              "%s is an enum. Give its constant under the key \"%s\".", member.name(), VALUE));
    }
    return read(member.schema(), whole != null ? whole : without(TYPE, node), base, false);
  }

  /** An object with all of a node's members but one. */
  private static JsonNode without(String key, JsonNode node) {
    Map<String, JsonNode> members = new LinkedHashMap<>(node.members());
    members.remove(key);
    return new JsonNode(JsonNode.Type.OBJECT, node.line(), "", List.of(), members);
  }
}
