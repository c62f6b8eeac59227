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
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One value inside a component or resource. The labels from a column down to it are its path.
 *
 * @param label a column's path, a field's name, an item's place, or the text of a map's key
 * @param key the key, if it is a value in a map
 */
record DataPart(String label, TypeSchema schema, @Nullable Object value, @Nullable DataPart key) {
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
    return new DataPart(label, schema, other, key);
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

  List<DataPart> parts() {
    return parts(Integer.MAX_VALUE);
  }

  /** Its first parts, in a new list. */
  List<DataPart> parts(int most) {
    int count = Math.min(size(), most);
    List<DataPart> parts = new ArrayList<>(count);
    if (value == null || count == 0) {
      return parts;
    }
    TypeSchema actual = actual();
    if (actual.hasFields()) {
      for (FieldSchema field : actual.fields.subList(0, count)) {
        parts.add(new DataPart(field.name, field.schema, field.get(value), null));
      }
    } else if (actual.kind == Kind.MAP) {
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        DataPart entryKey = new DataPart("", actual.key(), entry.getKey(), null);
        parts.add(new DataPart(entryKey.text(), actual.element(), entry.getValue(), entryKey));
        if (parts.size() == count) {
          break;
        }
      }
    } else {
      Object items =
          value instanceof Optional<?> present
              ? new Object[] {present.get()}
              : value instanceof Collection<?> all ? all.stream().limit(count).toArray() : value;
      for (int i = 0; i < count; i++) {
        parts.add(new DataPart(Integer.toString(i), actual.element(), Array.get(items, i), null));
      }
    }
    return parts;
  }

  /** Whether any value at or below this one passes a test, keys included. Cycles are harmless. */
  boolean anyLeaf(Predicate<DataPart> test) {
    if (!hasParts()) {
      return test.test(this);
    }
    Set<@Nullable Object> seen = Collections.newSetFromMap(new IdentityHashMap<>(4));
    Deque<DataPart> open = new ArrayDeque<>(Collections.singleton(this));
    for (DataPart next = open.poll(); next != null; next = open.poll()) {
      if (!next.hasParts()) {
        if (test.test(next)) {
          return true;
        }
      } else if (seen.add(next.value)) {
        for (DataPart part : next.parts()) {
          open.add(part);
          if (part.key != null) {
            open.add(part.key);
          }
        }
      }
    }
    return false;
  }

  /** The whole value on one line. A scalar reads as it would be typed. */
  String text() {
    if (value instanceof Entity entity) {
      return ScalarText.of(entity);
    } else if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    return hasParts() ? DataText.of(place(label, schema), value) : textOf(value);
  }

  /** One faulty {@code toString} must not hide all that is around it. */
  static String textOf(@Nullable Object value) {
    try {
      return String.valueOf(value);
    } catch (RuntimeException e) {
      return "(toString threw " + e + ")";
    }
  }
}
