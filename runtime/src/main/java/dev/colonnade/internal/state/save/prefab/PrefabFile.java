package dev.colonnade.internal.state.save.prefab;

import dev.colonnade.LoadException;
import dev.colonnade.World;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.state.save.SavedNames;
import dev.colonnade.internal.state.save.SavedNames.Destination;
import dev.colonnade.internal.state.save.json.Json;
import dev.colonnade.internal.state.save.json.JsonNode;
import dev.colonnade.internal.state.save.model.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a prefab file into templates, checking all of it against a world's components. */
public final class PrefabFile {
  private static final int MAX_FILE_BYTES = 16 << 20;
  private static final int MAX_STRING_LENGTH = 1_000_000;
  private static final int MAX_DEPTH = 200;
  private static final int MAX_ENTITIES = 1_000_000;
  private static final List<String> KEYS = List.of("extends", "components", "children");

  private final ComponentRegistry registry;
  private final Map<String, JsonNode> definitions;
  private final Map<String, Template> finished = new HashMap<>();
  private final Set<Destination> used = new LinkedHashSet<>();
  // The names that are being worked out, outermost first.
  private final List<String> open = new ArrayList<>();

  private PrefabFile(ComponentRegistry registry, Map<String, JsonNode> definitions) {
    this.registry = registry;
    this.definitions = definitions;
  }

  /** The templates by name, in the order of the file. Makes the variants that they name. */
  public static Map<String, Template> read(InputStream in, World world, ComponentRegistry registry)
      throws IOException {
    byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
    if (bytes.length > MAX_FILE_BYTES) {
      throw new Refusal(
          LoadException.Reason.INVALID,
          "It is larger than the limit of " + (MAX_FILE_BYTES >> 20) + " MiB. Split it.");
    }
    PrefabFile file =
        new PrefabFile(registry, Json.parse(bytes, MAX_STRING_LENGTH).object("A prefab file"));
    Map<String, Template> templates = new LinkedHashMap<>();
    file.definitions.forEach(
        (name, definition) -> templates.put(name, file.named(name, definition, 1)));
    file.used.forEach(destination -> destination.key(world));
    return Collections.unmodifiableMap(templates);
  }

  private Template named(String name, JsonNode use, int depth) {
    Template template = finished.get(name);
    if (template != null) {
      return template;
    }
    JsonNode definition = definitions.get(name);
    if (definition == null) {
      throw use.unknown("There is no prefab named", name, definitions.keySet());
    }
    if (open.contains(name)) {
      String cycle =
          String.join(" -> ", open.subList(open.indexOf(name), open.size())) + " -> " + name;
      throw use.refuse(
          "There is a cycle through 'extends' or 'children': "
              + cycle
              + ". Remove one of its links.");
    }
    open.add(name);
    template = define("The prefab " + Refusal.quote(name), definition, depth);
    open.remove(open.size() - 1);
    finished.put(name, template);
    return template;
  }

  private Template define(String subject, JsonNode definition, int depth) {
    checkDepth(subject, definition, depth);
    JsonNode baseName = definition.withKeys(subject, KEYS).members().get("extends");
    Template base =
        baseName == null || baseName.is(JsonNode.Type.NULL)
            ? null
            : named(baseName.string("'extends'"), baseName, depth + 1);
    Map<Object, PrefabPart> parts =
        readParts(definition.objectAt("components"), base == null ? Map.of() : base.parts);
    List<Template> children = new ArrayList<>();
    for (JsonNode child : definition.arrayAt("children")) {
      children.add(
          child.is(JsonNode.Type.OBJECT)
              ? define("A child", child, depth + 1)
              : named(child.string("A child's name"), child, depth + 1));
    }
    Template template = new Template(base, parts, children);
    checkDepth(subject, definition, template.depth);
    if (template.size > MAX_ENTITIES) {
      throw definition.refuse(
          String.format(
              "%s expands to %s entities, above the limit of %s. Give it fewer children.",
              subject, template.size, MAX_ENTITIES));
    }
    return template;
  }

  private Map<Object, PrefabPart> readParts(
      Map<String, JsonNode> given, Map<Object, PrefabPart> inherited) {
    if (given.isEmpty()) {
      return inherited;
    }
    Map<Object, PrefabPart> parts = new LinkedHashMap<>(inherited);
    Map<Object, String> taken = new HashMap<>();
    given.forEach(
        (name, node) -> {
          Destination destination = destination(name, node);
          Object place = destination.place();
          if (node.is(JsonNode.Type.NULL)) {
            parts.computeIfPresent(
                place, (unused, part) -> part.destination.equals(destination) ? null : part);
            return;
          }
          String rival = taken.put(place, name);
          if (rival != null) {
            throw node.refuse(
                String.format(
                    "An entity cannot have both %s and %s, which are both %s. Keep one of "
                        + "them.",
                    rival, name, place));
          }
          used.add(destination);
          parts.put(place, new PrefabPart(destination, node, inherited.get(place)));
        });
    return parts;
  }

  private Destination destination(String name, JsonNode node) {
    Destination destination = SavedNames.component(registry, name);
    if (destination != null) {
      return destination;
    }
    ComponentInfo builtIn = registry.findTyped(name);
    if (builtIn == null) {
      throw node.unknown(
          "The world has no component named",
          name,
          registry.all().stream().map(ComponentInfo::name).toList());
    }
    return new Destination(builtIn, "");
  }

  private static void checkDepth(String subject, JsonNode definition, int depth) {
    if (depth > MAX_DEPTH) {
      throw definition.refuse(
          subject
              + " is in a chain of 'extends' and 'children' that is longer than the limit of "
              + MAX_DEPTH
              + ". Shorten it.");
    }
  }
}
