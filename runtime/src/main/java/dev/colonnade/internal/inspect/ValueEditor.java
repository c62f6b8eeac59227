package dev.colonnade.internal.inspect;

import dev.colonnade.internal.data.Container;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.data.TypeSchema.Kind;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.prefab.TypedValues;
import dev.colonnade.internal.util.TypedArrays;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Changes one place inside a column's value. Records and containers on the way are made anew. An
 * object of a plain class keeps its identity, so it is changed through {@link InPlaceWrites}.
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
      DataPart item = read("An item of " + subject, schema.element(), text, keyPart);
      return splice(old, subject, old.size(), old.size(), item);
    };
  }

  static Change deleting(String label) {
    return (old, subject) -> {
      containerSchema(old, subject);
      int place = placeOf(old, label, subject);
      return splice(old, subject, place, place + 1, null);
    };
  }

  /** The value to store in place of a part, once the place at a path below it is changed. */
  static @Nullable Object edit(
      DataPart whole, String subject, List<String> path, Change change, InPlaceWrites writes) {
    if (path.isEmpty()) {
      return change.apply(whole, subject);
    }
    int place = placeOf(whole, path.get(0), subject);
    DataPart part = whole.partAt(place);
    TypeSchema schema = whole.actual();
    String inner = subject + (schema.hasFields() ? "." + part.label() : "[" + part.label() + "]");
    Object changed = edit(part, inner, path.subList(1, path.size()), change, writes);
    if (schema.kind == Kind.CLASS) {
      writes.write(whole, place, changed, inner);
      return whole.value();
    }
    // If the part has changed in place, a record must check it again, and a set or heap place it.
    boolean heedsItsParts =
        schema.kind == Kind.RECORD
            || (schema.kind == Kind.COLLECTION && !(whole.value() instanceof List));
    return changed == part.value() && !heedsItsParts
        ? whole.value()
        : splice(whole, subject, place, place + 1, part.with(changed));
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

  private static int placeOf(DataPart whole, String label, String subject) {
    List<Integer> places = whole.placesOf(label);
    if (places.isEmpty()) {
      throw new IllegalArgumentException(
          subject + " has nothing at " + Refusal.quote(label) + " now. Pause the game to edit it.");
    } else if (places.size() > 1) {
      throw new IllegalArgumentException(
          subject + " has several keys that read " + Refusal.quote(label) + ". Replace all of it.");
    }
    return places.get(0);
  }

  /** A new record or container, with one part or none in place of those in {@code [from, to)}. */
  private static Object splice(
      DataPart old, String subject, int from, int to, @Nullable DataPart added) {
    if (old.actual().kind == Kind.ARRAY) {
      return spliceArray(Objects.requireNonNull(old.value()), from, to, added);
    }
    List<DataPart> parts = new ArrayList<>();
    old.parts().forEachRemaining(parts::add);
    parts.subList(from, to).clear();
    if (added != null) {
      parts.add(from, added);
    }
    Object made = rebuild(old, parts);
    if (old.with(made).size() < parts.size()) {
      throw new IllegalArgumentException(
          subject
              + switch (old.actual().kind) {
                case MAP -> " has that key already. Edit its value.";
                case OPTIONAL ->
                    " holds one value at most, and no null. Edit or delete any that it has already.";
                default -> " has an equal item already. Delete one of them instead.";
              });
    }
    return made;
  }

  private static Object spliceArray(Object old, int from, int to, @Nullable DataPart added) {
    int rest = Array.getLength(old) - to;
    int restStart = added != null ? from + 1 : from;
    Object made = TypedArrays.allocateLike(old, restStart + rest);
    System.arraycopy(old, 0, made, 0, from);
    System.arraycopy(old, to, made, restStart, rest);
    if (added != null) {
      Array.set(made, from, added.value());
    }
    return made;
  }

  @SuppressWarnings("unchecked") // A schema says what each container holds.
  private static Object rebuild(DataPart old, List<DataPart> parts) {
    TypeSchema schema = old.actual();
    if (schema.kind == Kind.RECORD) {
      return schema.construct(parts.stream().map(DataPart::value).toArray());
    } else if (schema.kind == Kind.OPTIONAL) {
      return Optional.ofNullable(parts.isEmpty() ? null : parts.get(0).value());
    }
    Object model = Objects.requireNonNull(old.value());
    Object made =
        Container.of(schema, model).create(schema, parts.size(), Container.comparatorOf(model));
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
