package dev.colonnade.internal.inspect;

import dev.colonnade.internal.data.Container;
import dev.colonnade.internal.data.DataCopier;
import dev.colonnade.internal.data.Trail;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.data.TypeSchema.Kind;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.prefab.TypedValues;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Changes one place inside a column's value. Records and containers on the way are made anew, so a
 * refusal changes nothing. An object of a plain class keeps its identity, and is written last.
 */
final class ValueEditor {
  /** Gives the new value for a place, whose name is for errors. */
  interface Change {
    @Nullable Object apply(DataPart old, String subject);
  }

  private final TypedValues typed;

  ValueEditor(TypedValues typed) {
    this.typed = typed;
  }

  Change replacing(String text) {
    return (old, subject) -> typed.value(DataPart.place(subject, old.schema()), text);
  }

  /** Adds an item at the end of a container. Only a map reads the key. */
  Change inserting(String key, String text) {
    return (old, subject) -> {
      TypeSchema schema = containerSchema(old, subject);
      DataPart keyPart =
          schema.kind == Kind.MAP ? read("A key of " + subject, schema.key(), key, null) : null;
      List<DataPart> parts = old.parts();
      parts.add(read("An item of " + subject, schema.element(), text, keyPart));
      return rebuild(old, parts);
    };
  }

  static Change deleting(String label) {
    return (old, subject) -> {
      containerSchema(old, subject);
      List<DataPart> parts = old.parts();
      parts.remove(placeOf(parts, label, subject));
      return rebuild(old, parts);
    };
  }

  /** The value to store in place of a part, once the place at a path below it is changed. */
  static @Nullable Object edit(DataPart whole, String subject, List<String> path, Change change) {
    if (path.isEmpty()) {
      return change.apply(whole, subject);
    }
    List<DataPart> parts = whole.parts();
    int place = placeOf(parts, path.get(0), subject);
    DataPart part = parts.get(place);
    TypeSchema schema = whole.actual();
    String inner = subject + (schema.hasFields() ? "." + part.label() : "[" + part.label() + "]");
    Object changed = edit(part, inner, path.subList(1, path.size()), change);
    Object owner = Objects.requireNonNull(whole.value());
    if (schema.kind == Kind.CLASS) {
      Trail trail = new Trail();
      trail.start(DataPart.place(inner, part.schema()));
      DataCopier.put(trail, schema.fields.get(place), owner, changed);
      return owner;
    }
    // A set or a heap must place an item again after it has changed.
    if (changed == part.value() && (schema.kind != Kind.COLLECTION || owner instanceof List)) {
      return owner;
    }
    parts.set(place, part.with(changed));
    return rebuild(whole, parts);
  }

  private DataPart read(String subject, TypeSchema schema, String text, @Nullable DataPart key) {
    return new DataPart("", schema, typed.value(DataPart.place(subject, schema), text), key);
  }

  private static TypeSchema containerSchema(DataPart part, String subject) {
    if (!part.hasParts() || part.actual().hasFields()) {
      throw new IllegalArgumentException(subject + " has no items. Replace its value instead.");
    }
    return part.actual();
  }

  private static int placeOf(List<DataPart> parts, String label, String subject) {
    int found = -1;
    for (int place = 0; place < parts.size(); place++) {
      if (parts.get(place).label().equals(label)) {
        if (found >= 0) {
          throw new IllegalArgumentException(
              subject
                  + " has several keys that read "
                  + Refusal.quote(label)
                  + ". Replace all of it.");
        }
        found = place;
      }
    }
    if (found < 0) {
      throw new IllegalArgumentException(
          subject + " has nothing at " + Refusal.quote(label) + " now. Pause the game to edit it.");
    }
    return found;
  }

  @SuppressWarnings("unchecked") // A schema says what each container holds.
  private static Object rebuild(DataPart old, List<DataPart> parts) {
    TypeSchema schema = old.actual();
    Object model = Objects.requireNonNull(old.value());
    @Nullable Object[] values = parts.stream().map(DataPart::value).toArray();
    if (schema.kind == Kind.RECORD) {
      return schema.construct(values);
    } else if (schema.kind == Kind.OPTIONAL) {
      return Optional.ofNullable(values.length == 0 ? null : values[values.length - 1]);
    } else if (schema.kind == Kind.ARRAY) {
      Object array = Array.newInstance(model.getClass().getComponentType(), values.length);
      for (int i = 0; i < values.length; i++) {
        Array.set(array, i, values[i]);
      }
      return array;
    }
    Object made =
        Container.of(schema, model).create(schema, values.length, Container.comparatorOf(model));
    for (DataPart part : parts) {
      DataPart key = part.key();
      if (key != null) {
        ((Map<@Nullable Object, @Nullable Object>) made).put(key.value(), part.value());
      } else {
        ((Collection<@Nullable Object>) made).add(part.value());
      }
    }
    return made;
  }
}
