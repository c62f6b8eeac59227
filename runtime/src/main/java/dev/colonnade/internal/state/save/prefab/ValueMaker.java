package dev.colonnade.internal.state.save.prefab;

import dev.colonnade.Entity;
import dev.colonnade.LoadException.Reason;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataCopier;
import dev.colonnade.internal.data.DataFault;
import dev.colonnade.internal.data.FieldSchema;
import dev.colonnade.internal.data.Trail;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.data.TypeSchema.Kind;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.util.TypedArrays;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Follows recipes, for a spawn or as a trial while the files load. One thread uses it at a time.
 *
 * <p>Each value is made over a start: the part of an outer default, or of a field's initialiser,
 * that lies in its place. The start gives the fields that the recipe leaves out.
 */
@SuppressWarnings("unchecked") // A schema says what each container holds.
final class ValueMaker {
  // A trial does not fill a final field again with an inherited value that is larger than this.
  private static final int MAX_REFILLED = 256;

  private final Function<Reference, Entity> entities;
  private final Trail trail = new Trail();

  // In trials, what each field's recipe has made, so that inherited ones are not followed again.
  private final @Nullable Map<Recipe, @Nullable Object> tried;

  // The line of what is being handed to a user's code or to a collection.
  private int line;

  private ValueMaker(
      Function<Reference, Entity> entities, @Nullable Map<Recipe, @Nullable Object> tried) {
    this.entities = entities;
    this.tried = tried;
  }

  static ValueMaker forSpawns(Function<Reference, Entity> entities) {
    return new ValueMaker(entities, null);
  }

  /**
   * Each distinct reference stands for a made-up entity, of a generation that worlds reach last.
   */
  static ValueMaker forTrials() {
    Map<String, Entity> standIns = new HashMap<>();
    return new ValueMaker(
        reference ->
            standIns.computeIfAbsent(
                reference.node.text(), unused -> new Entity(-1L << Integer.SIZE | standIns.size())),
        new HashMap<>());
  }

  /** Runs a trial of the component at a line, and refuses the file if it fails. */
  <T> T refusingFailures(int componentLine, Supplier<T> trial) {
    line = componentLine;
    try {
      return trial.get();
    } catch (DataFault fault) {
      throw new Refusal(Reason.INVALID, line, fault.problem, null);
    } catch (RuntimeException e) {
      // Users' constructors, setters and comparisons run here, and some collections refuse null.
      throw new Refusal(
          Reason.INVALID,
          line,
          "A constructor, setter or collection at " + trail.path() + " refuses these values: " + e,
          e);
    }
  }

  /** A column's value, which is its default if there is no recipe. */
  @Nullable Object make(ColumnSchema column, @Nullable Recipe recipe) {
    trail.start(column);
    return recipe == null
        ? column.newDefault()
        : makeField(recipe, column.defaults() == null ? null : column.defaults().get());
  }

  private @Nullable Object makeField(Recipe recipe, @Nullable Object start) {
    if (tried == null || recipe instanceof Recipe.Constant) {
      return follow(recipe, start);
    } else if (!tried.containsKey(recipe)) {
      tried.put(recipe, follow(recipe, start));
    }
    return tried.get(recipe);
  }

  private @Nullable Object follow(Recipe recipe, @Nullable Object start) {
    if (recipe instanceof Recipe.Constant constant) {
      return constant.value;
    } else if (recipe instanceof Reference reference) {
      return entities.apply(reference);
    } else if (recipe instanceof Recipe.Fields fields) {
      return makeFields(fields, start != null && fields.schema.describes(start) ? start : null);
    } else if (recipe instanceof Recipe.Items items) {
      return makeItems(items, start);
    } else if (recipe instanceof Recipe.Entries entries) {
      return makeMap(entries);
    } else if (recipe instanceof Recipe.Decoded decoded) {
      line = decoded.line;
      return decoded.codec.decode(decoded.bytes);
    }
    return makeShared((Recipe.Shared) recipe, start);
  }

  private @Nullable Object makeShared(Recipe.Shared shared, @Nullable Object start) {
    // A trial may leave out parts of a large value, so no entity may get what it makes.
    if (tried != null && shared.size > MAX_REFILLED) {
      return follow(shared.recipe, start);
    }
    // Parallel systems may spawn one template at once.
    synchronized (shared) {
      if (shared.value == null) {
        shared.value = follow(shared.recipe, start);
      }
      return shared.value;
    }
  }

  private Object makeFields(Recipe.Fields recipe, @Nullable Object start) {
    return recipe.schema.kind == Kind.RECORD
        ? makeRecord(recipe, start != null ? start : recipe.schema.defaults())
        : makeObject(recipe, start);
  }

  private Object makeRecord(Recipe.Fields recipe, @Nullable Object start) {
    @Nullable Object[] values = new Object[recipe.given.length];
    trail.enter(recipe);
    for (int i = 0; i < values.length; i++) {
      FieldSchema field = recipe.schema.fields.get(i);
      trail.at(field);
      Object old = start != null ? field.get(start) : field.blank();
      Recipe given = recipe.given[i];
      values[i] = given != null ? makeField(given, old) : DataCopier.ownCopy(trail, field, old);
    }
    trail.leave();
    line = recipe.line;
    return recipe.schema.construct(values);
  }

  private Object makeObject(Recipe.Fields recipe, @Nullable Object start) {
    TypeSchema schema = recipe.schema;
    line = recipe.line;
    Object made = schema.construct(new Object[0]);
    trail.enter(recipe);
    for (int i = 0; i < recipe.given.length; i++) {
      FieldSchema field = schema.fields.get(i);
      trail.at(field);
      Recipe given = recipe.given[i];
      if (given != null && !isTooLargeToTryAgain(schema, field, given)) {
        Object value = makeField(given, field.get(start != null ? start : made));
        // An inherited value may be from another file, and has passed there.
        line = recipe.own.get(i) ? given.line : recipe.line;
        DataCopier.put(trail, field, made, value);
      } else if (given == null && start != null) {
        DataCopier.put(trail, field, made, DataCopier.ownCopy(trail, field, field.get(start)));
      }
    }
    trail.leave();
    return made;
  }

  private boolean isTooLargeToTryAgain(TypeSchema owner, FieldSchema field, Recipe given) {
    return tried != null
        && given.size > MAX_REFILLED
        && owner.isFilledInPlace(field)
        && tried.containsKey(given);
  }

  private Object makeItems(Recipe.Items recipe, @Nullable Object start) {
    TypeSchema schema = recipe.schema;
    List<Recipe> items = recipe.items;
    Object made =
        recipe.container != null
            ? recipe.container.create(schema, items.size(), null)
            : schema.kind == Kind.ARRAY
                ? TypedArrays.allocate(schema.type.getComponentType(), items.size())
                : Optional.empty();
    trail.enter(recipe);
    for (int i = 0; i < items.size(); i++) {
      trail.at(i);
      Object item =
          follow(items.get(i), start instanceof Optional<?> present ? present.orElse(null) : null);
      line = items.get(i).line;
      switch (schema.kind) {
        case ARRAY -> Array.set(made, i, item);
        case OPTIONAL -> made = Optional.ofNullable(item);
        default -> ((Collection<@Nullable Object>) made).add(item);
      }
    }
    trail.leave();
    return made;
  }

  private Object makeMap(Recipe.Entries recipe) {
    int size = recipe.pairs.size() / 2;
    Map<@Nullable Object, @Nullable Object> made =
        (Map<@Nullable Object, @Nullable Object>)
            recipe.container.create(recipe.schema, size, null);
    trail.enter(recipe);
    for (int i = 0; i < size; i++) {
      trail.at(i);
      Object key = follow(recipe.pairs.get(2 * i), null);
      Object value = follow(recipe.pairs.get(2 * i + 1), null);
      line = recipe.pairs.get(2 * i).line;
      made.put(key, value);
      // In a spawn, two references may name one entity.
      if (tried != null && made.size() <= i) {
        throw trail.fault(
            "repeats the key " + Refusal.quote(String.valueOf(key)) + ". Keep one of them.");
      }
    }
    trail.leave();
    return made;
  }
}
