package dev.colonnade.internal.state.save.prefab;

import dev.colonnade.Entity;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.state.save.SavedNames.Destination;
import dev.colonnade.internal.state.save.json.Json;
import dev.colonnade.internal.state.save.json.JsonNode;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes values of what a person types into a running world. The spelling is that of prefabs, where
 * a reference names an entity by its id, as in {@code "@12v1"}.
 */
public final class TypedValues {
  private static final String SOURCE = "the typed value";

  private final Function<String, Entity> entities;

  /** The function gives the entity of an id, or refuses it. */
  public TypedValues(Function<String, Entity> entities) {
    this.entities = entities;
  }

  /** A value for one place. A scalar is typed bare, with no quotes, and anything else as JSON. */
  public @Nullable Object value(ColumnSchema place, String text) {
    TypeSchema schema = place.schema();
    if (schema.kind == TypeSchema.Kind.ENTITY) {
      return entities.apply(text);
    }
    JsonNode node =
        switch (schema.kind) {
          case STRING -> ScalarReader.key(schema, text, 1);
          case PRIMITIVE, ENUM, UUID ->
              ScalarReader.key(schema, text.length() > 1 ? text.trim() : text, 1);
          default -> parse(text);
        };
    Recipe recipe = new RecipeReader(SOURCE).read(place, node, null);
    ValueMaker maker = newMaker();
    return maker
        .refusingFailures(1, () -> Optional.ofNullable(maker.make(place, recipe)))
        .orElse(null);
  }

  /** A whole component, whose fields have their defaults where the JSON leaves them out. */
  public Object component(ComponentInfo component, List<ColumnSchema> columns, String json) {
    JsonNode node = parse(json);
    if (node.is(JsonNode.Type.NULL)) {
      throw node.refuse("A component cannot be null. Give its fields in { }.");
    }
    Destination destination = new Destination(component, "");
    @Nullable Recipe[] recipes = new Recipe[columns.size()];
    new ComponentReader(SOURCE, destination, columns, recipes).read(node);
    PrefabPart part = new PrefabPart(destination, columns, recipes);
    part.check(ValueMaker.forTrials(), node);
    return component.type().read(part.newRow(newMaker()), 0, 0);
  }

  private ValueMaker newMaker() {
    return ValueMaker.forSpawns(reference -> entities.apply(reference.node.text()));
  }

  private static JsonNode parse(String json) {
    return Json.parse(json.getBytes(StandardCharsets.UTF_8), json.length());
  }
}
