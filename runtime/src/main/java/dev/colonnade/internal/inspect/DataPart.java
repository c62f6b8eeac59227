package dev.colonnade.internal.inspect;

import dev.colonnade.Entity;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataText;
import dev.colonnade.internal.data.FieldSchema;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.data.TypeSchema.Kind;
import dev.colonnade.internal.state.save.model.ScalarText;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One value inside a component or resource. The labels from a column down to it are its path.
 *
 * @param name a column's path, a field's name or an item's place; empty for a value in a map
 * @param key the key, if it is a value in a map
 */
record DataPart(String name, TypeSchema schema, @Nullable Object value, @Nullable DataPart key) {
  private static final Pattern PLACE = Pattern.compile("0|[1-9]\\d{0,9}");

  /** Stands for the value of a field whose getter has thrown. */
  private record Unreadable(String text) {}

  static DataPart ofCell(ColumnSchema column, Object array, int row) {
    return new DataPart(
        column.column().path(), column.schema(), Columns.get(column.column(), array, row), null);
  }

  /** A stand-in for a column, for the walks that start at one, at a place inside a field. */
  static ColumnSchema place(String subject, TypeSchema schema) {
    return new ColumnSchema(
        subject, new Column("", ColumnKind.REFERENCE, schema.type, List.of()), schema, false, null);
  }

  DataPart with(@Nullable Object other) {
    return new DataPart(name, schema, other, key);
  }

  String label() {
    return key != null ? key.text() : name;
  }

  boolean isReadable() {
    return !(value instanceof Unreadable);
  }

  /** The schema of the value itself, which for a sealed type is that of a member. */
  TypeSchema actual() {
    TypeSchema actual = schema;
    while (actual.kind == Kind.SEALED && value != null) {
      TypeSchema.Member member = actual.memberOf(value);
      if (member == null) {
        break;
      }
      actual = member.schema();
    }
    return actual;
  }

  boolean hasParts() {
    return value != null
        && isReadable()
        && switch (actual().kind) {
          case ARRAY, OPTIONAL, COLLECTION, MAP, RECORD, CLASS -> true;
          case PRIMITIVE, STRING, UUID, ENTITY, ENUM, SEALED, OPAQUE -> false;
        };
  }

  /** How many parts it has. */
  int size() {
    if (value == null || !hasParts()) {
      return 0;
    }
    return switch (actual().kind) {
      case ARRAY -> Array.getLength(value);
      case OPTIONAL -> ((Optional<?>) value).isPresent() ? 1 : 0;
      case COLLECTION -> ((Collection<?>) value).size();
      case MAP -> ((Map<?, ?>) value).size();
      default -> actual().fields.size();
    };
  }

  /** Each part is made only when it is reached, since an array may have millions. */
  Iterator<DataPart> parts() {
    if (value == null || !hasParts()) {
      return Collections.emptyIterator();
    }
    TypeSchema actual = actual();
    if (actual.kind == Kind.MAP) {
      return ((Map<?, ?>) value)
          .entrySet().stream().map(entry -> ofEntry(actual, entry)).iterator();
    } else if (actual.kind == Kind.COLLECTION) {
      Iterator<?> items = ((Collection<?>) value).iterator();
      return IntStream.range(0, size()).mapToObj(place -> item(place, items.next())).iterator();
    }
    return IntStream.range(0, size()).mapToObj(this::partAt).iterator();
  }

  /** The place must be less than {@link #size}. */
  DataPart partAt(int place) {
    Object whole = Objects.requireNonNull(value);
    TypeSchema actual = actual();
    return switch (actual.kind) {
      case ARRAY -> item(place, Array.get(whole, place));
      case OPTIONAL -> item(place, ((Optional<?>) whole).orElse(null));
      case COLLECTION -> item(place, at(place, (Collection<?>) whole));
      case MAP ->
          ofEntry(actual, Objects.requireNonNull(at(place, ((Map<?, ?>) whole).entrySet())));
      default -> ofField(actual.fields.get(place), whole);
    };
  }

  /** The places of the parts that have a label. Only the keys of a map can read alike. */
  List<Integer> placesOf(String label) {
    List<Integer> places = new ArrayList<>(1);
    if (!hasParts()) {
      return places;
    } else if (actual().kind == Kind.MAP) {
      Iterator<DataPart> entries = parts();
      for (int place = 0; entries.hasNext(); place++) {
        if (entries.next().label().equals(label)) {
          places.add(place);
        }
      }
      return places;
    }
    long place =
        actual().hasFields()
            ? actual().fieldNames.indexOf(label)
            : PLACE.matcher(label).matches() ? Long.parseLong(label) : -1;
    if (place >= 0 && place < size()) {
      places.add((int) place);
    }
    return places;
  }

  /**
   * The first value at or below this one that passes a test, keys included. It looks only inside
   * the types that are {@code promising}. Cycles are harmless.
   */
  @Nullable DataPart firstLeaf(Predicate<TypeSchema> promising, Predicate<DataPart> test) {
    if (!hasParts()) {
      return test.test(this) ? this : null;
    }
    Set<@Nullable Object> seen = Collections.newSetFromMap(new IdentityHashMap<>(4));
    Deque<Iterator<DataPart>> open = new ArrayDeque<>();
    seen.add(value);
    open.push(parts());
    while (!open.isEmpty()) {
      if (!open.getFirst().hasNext()) {
        open.pop();
        continue;
      }
      DataPart next = open.getFirst().next();
      if (next.key != null) {
        open.push(
            Arrays.asList(next.key, new DataPart("", next.schema, next.value, null)).iterator());
      } else if (!next.hasParts()) {
        if (test.test(next)) {
          return next;
        }
      } else if (promising.test(next.schema) && seen.add(next.value)) {
        open.push(next.parts());
      }
    }
    return null;
  }

  /** The whole value on one line. A scalar reads as it would be typed. */
  String text() {
    if (value instanceof Entity entity) {
      return ScalarText.of(entity);
    } else if (value instanceof Enum<?> constant) {
      return constant.name();
    } else if (value instanceof Unreadable unreadable) {
      return unreadable.text;
    }
    return hasParts() ? guarded(() -> DataText.of(place(name, schema), value)) : textOf(value);
  }

  static String textOf(@Nullable Object value) {
    return guarded(() -> String.valueOf(value));
  }

  private DataPart item(int place, @Nullable Object item) {
    return new DataPart(Integer.toString(place), actual().element(), item, null);
  }

  private static DataPart ofEntry(TypeSchema map, Map.Entry<?, ?> entry) {
    return new DataPart(
        "", map.element(), entry.getValue(), new DataPart("", map.key(), entry.getKey(), null));
  }

  /** One faulty getter must not hide all that is around it. */
  private static DataPart ofField(FieldSchema field, Object owner) {
    Object value;
    try {
      value = field.get(owner);
    } catch (RuntimeException | Error e) {
      value = new Unreadable("(its getter threw " + describe(e) + ")");
    }
    return new DataPart(field.name, field.schema, value, null);
  }

  private static <T extends @Nullable Object> @Nullable T at(int place, Collection<T> items) {
    Iterator<T> rest = items.iterator();
    for (int skipped = 0; skipped < place; skipped++) {
      rest.next();
    }
    return rest.next();
  }

  /** Nor must one faulty {@code toString}, which may overflow the stack or return null. */
  private static String guarded(Supplier<String> text) {
    try {
      return String.valueOf(text.get());
    } catch (RuntimeException | Error e) {
      return "(toString threw " + describe(e) + ")";
    }
  }

  private static String describe(Throwable fault) {
    try {
      return fault.toString();
    } catch (RuntimeException | Error again) {
      return fault.getClass().getName();
    }
  }
}
