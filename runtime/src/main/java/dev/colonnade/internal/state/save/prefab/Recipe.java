package dev.colonnade.internal.state.save.prefab;

import dev.colonnade.internal.data.Container;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.resource.FieldCodec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How to make one value of a prefab, already checked against its type. A template shares with its
 * base every recipe that it does not change. {@link ValueMaker} follows them.
 */
abstract sealed class Recipe
    permits Recipe.Constant,
        Recipe.Decoded,
        Recipe.Items,
        Recipe.Entries,
        Recipe.Fields,
        Recipe.Shared,
        Reference {
  final int line;

  /** How many values it makes, itself included. */
  final int size;

  // Those of its parts that are or hold references.
  private final List<Recipe> referring;

  Recipe(int line, List<? extends @Nullable Recipe> parts) {
    List<Recipe> found = new ArrayList<>();
    int values = 1;
    for (Recipe part : parts) {
      values += part == null ? 0 : part.size;
      if (part != null && part.refers()) {
        found.add(part);
      }
    }
    this.line = line;
    size = values;
    referring = found.isEmpty() ? List.of() : found;
  }

  boolean refers() {
    return !referring.isEmpty();
  }

  void forEachReference(Consumer<Reference> action) {
    referring.forEach(part -> part.forEachReference(action));
  }

  /** Null, or a value that cannot change. */
  static final class Constant extends Recipe {
    final @Nullable Object value;

    Constant(int line, @Nullable Object value) {
      super(line, List.of());
      this.value = value;
    }
  }

  /** What the type's codec makes of some bytes. */
  static final class Decoded extends Recipe {
    final FieldCodec codec;
    final byte[] bytes;

    Decoded(int line, FieldCodec codec, byte[] bytes) {
      super(line, List.of());
      this.codec = codec;
      this.bytes = bytes;
    }
  }

  /** An array, an optional or a collection. Only the last has a container. */
  static final class Items extends Recipe {
    final TypeSchema schema;
    final @Nullable Container container;
    final List<Recipe> items;

    Items(int line, TypeSchema schema, @Nullable Container container, List<Recipe> items) {
      super(line, items);
      this.schema = schema;
      this.container = container;
      this.items = items;
    }
  }

  /** A map. */
  static final class Entries extends Recipe {
    final TypeSchema schema;
    final Container container;

    /** Each key, followed by its value. */
    final List<Recipe> pairs;

    Entries(int line, TypeSchema schema, Container container, List<Recipe> pairs) {
      super(line, pairs);
      this.schema = schema;
      this.container = container;
      this.pairs = pairs;
    }
  }

  /** A record or an object of a plain class. */
  static final class Fields extends Recipe {
    final TypeSchema schema;

    /** By field; null where the default holds. */
    final @Nullable Recipe[] given;

    /** The fields that were written here, and not inherited. */
    final BitSet own;

    Fields(int line, TypeSchema schema, @Nullable Recipe[] given, BitSet own) {
      super(line, Arrays.asList(given));
      this.schema = schema;
      this.given = given;
      this.own = own;
    }
  }

  /**
   * One object for all entities. It is made while the files load, or if large at its first spawn.
   */
  static final class Shared extends Recipe {
    final Recipe recipe;
    @Nullable Object value;

    Shared(Recipe recipe) {
      super(recipe.line, List.of(recipe));
      this.recipe = recipe;
    }
  }
}
