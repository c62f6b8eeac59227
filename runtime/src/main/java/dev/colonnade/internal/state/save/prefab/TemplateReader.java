package dev.colonnade.internal.state.save.prefab;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.World;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.state.save.SavedNames;
import dev.colonnade.internal.state.save.SavedNames.Destination;
import dev.colonnade.internal.state.save.json.JsonNode;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.prefab.Template.Child;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns prefab files into templates, checking all of them against a world's components. */
public final class TemplateReader {
  private static final int MAX_DEPTH = 200;
  private static final int MAX_ENTITIES = 1_000_000;
  private static final List<String> KEYS = List.of("extends", "components", "children");

  private final ComponentRegistry registry;
  private final DataTypes types;
  private final Map<String, Definition> definitions = new LinkedHashMap<>();
  private final Map<String, Template> finished = new HashMap<>();
  private final Set<Destination> used = new LinkedHashSet<>();
  private final ValueMaker trial = ValueMaker.forTrials();
  private final ReferenceCheck references = new ReferenceCheck();
  // The names that are being worked out, outermost first.
  private final List<String> open = new ArrayList<>();

  private record Definition(String file, JsonNode node) {}

  private TemplateReader(ComponentRegistry registry, DataTypes types) {
    this.registry = registry;
    this.types = types;
  }

  /** The templates by name, in the order of the files. Makes the variants that they name. */
  public static Map<String, Template> read(
      List<PrefabFile> files, World world, ComponentRegistry registry, DataTypes types) {
    TemplateReader reader = new TemplateReader(registry, types);
    for (PrefabFile file : files) {
      file.definitions().forEach((name, node) -> reader.declare(name, file.name(), node));
    }
    Map<String, Template> templates = new LinkedHashMap<>();
    reader.definitions.forEach(
        (name, definition) -> templates.put(name, reader.named(name, definition.node, 1)));
    reader.used.forEach(destination -> destination.key(world));
    return Collections.unmodifiableMap(templates);
  }

  private void declare(String name, String file, JsonNode node) {
    Definition first = definitions.putIfAbsent(name, new Definition(file, node));
    if (first != null) {
      throw node.refuse(
              String.format(
                  "The prefab %s is already defined in %s, line %s. Rename or remove one of them.",
                  Refusal.quote(name), first.file, first.node.line()))
          .in(file);
    }
  }

  private Template named(String name, JsonNode use, int depth) {
    Template template = finished.get(name);
    if (template != null) {
      return template;
    }
    Definition definition = definitions.get(name);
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
    String subject = "The prefab " + Refusal.quote(name);
    template =
        Refusal.naming(
            definition.file, () -> define(subject, definition.file, definition.node, null, depth));
    open.remove(open.size() - 1);
    finished.put(name, template);
    return template;
  }

  /** A child that has no {@code extends} of its own changes the {@code inherited} one. */
  private Template define(
      String subject, String file, JsonNode definition, @Nullable Template inherited, int depth) {
    checkDepth(subject, definition, depth);
    JsonNode baseName = definition.withKeys(subject, KEYS).members().get("extends");
    Template base =
        baseName == null
            ? inherited
            : baseName.is(JsonNode.Type.NULL)
                ? null
                : named(baseName.string("'extends'"), baseName, depth + 1);
    Map<Object, PrefabPart> parts =
        readParts(file, definition.objectAt("components"), base == null ? Map.of() : base.parts);
    JsonNode children = definition.members().get("children");
    Template template;
    if (children != null && children.is(JsonNode.Type.OBJECT)) {
      template = Template.withChildren(base, parts, changeChildren(file, children, base, depth));
    } else {
      List<Child> added = new ArrayList<>();
      for (JsonNode child : definition.arrayAt("children")) {
        added.add(new Child(null, child("A child", file, child, null, depth)));
      }
      template = Template.withMoreChildren(base, parts, added);
    }
    checkDepth(subject, definition, template.depth);
    if (template.size > MAX_ENTITIES) {
      throw definition.refuse(
          String.format(
              "%s expands to %s entities, above the limit of %s. Give it fewer children.",
              subject, template.size, MAX_ENTITIES));
    }
    references.check(template, subject, file, definition);
    return template;
  }

  /** The base's children, each in its old place unless it is removed, and then the new ones. */
  private List<Child> changeChildren(
      String file, JsonNode changes, @Nullable Template base, int depth) {
    Map<String, Template> inherited = base == null ? Map.of() : base.named;
    Map<Object, Child> children = new LinkedHashMap<>();
    for (Child child : base == null ? List.<Child>of() : base.allChildren()) {
      children.put(child.name() != null ? child.name() : children.size(), child);
    }
    references.count(children.size(), changes);
    changes
        .members()
        .forEach(
            (name, node) -> {
              Reference.checkChildName(name, node);
              if (!node.is(JsonNode.Type.NULL)) {
                String subject = "The child " + Refusal.quote(name);
                children.put(
                    name, new Child(name, child(subject, file, node, inherited.get(name), depth)));
              } else if (children.remove(name) == null) {
                throw node.unknown(
                    "There is nothing to remove: no inherited child is named",
                    name,
                    inherited.keySet());
              }
            });
    return new ArrayList<>(children.values());
  }

  private Template child(
      String subject, String file, JsonNode node, @Nullable Template inherited, int depth) {
    return node.is(JsonNode.Type.OBJECT)
        ? define(subject, file, node, inherited, depth + 1)
        : named(node.string("A child's name"), node, depth + 1);
  }

  private Map<Object, PrefabPart> readParts(
      String file, Map<String, JsonNode> given, Map<Object, PrefabPart> inherited) {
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
          parts.put(place, readPart(file, destination, node, inherited.get(place)));
        });
    return parts;
  }

  private PrefabPart readPart(
      String file, Destination destination, JsonNode node, @Nullable PrefabPart inherited) {
    List<ColumnSchema> columns = types.of(destination.base().type());
    @Nullable Recipe[] recipes =
        inherited != null && inherited.destination.equals(destination)
            ? inherited.recipes.clone()
            : new Recipe[columns.size()];
    new ComponentReader(file, destination, columns, recipes).read(node);
    PrefabPart part = new PrefabPart(destination, columns, recipes);
    part.check(trial, node);
    return part;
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
          registry.all().stream().map(ComponentInfo::name).collect(toReadOnlyList()));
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
