package dev.colonnade.internal.data;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.data.TypeSchema.Kind;
import dev.colonnade.internal.util.Joiner;
import dev.colonnade.internal.util.Names;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shows data as {@code toString} would, if arrays and plain classes showed their contents. */
public final class DataText {
  private final Trail trail = new Trail();

  private DataText() {}

  public static String of(ColumnSchema column, @Nullable Object value) {
    DataText text = new DataText();
    text.trail.start(column);
    try {
      text.check(column.schema(), value);
    } catch (DataFault pastALimit) {
      return "(" + pastALimit.problem + ")";
    }
    return of(column.schema(), value);
  }

  /** Holds a value to the trail's limits, before any {@code toString} can get lost in it. */
  private void check(TypeSchema schema, @Nullable Object value) {
    if (value == null) {
      return;
    }
    switch (schema.kind) {
      case SEALED -> {
        TypeSchema.Member member = schema.memberOf(value);
        if (member != null) {
          check(member.schema(), value);
        }
      }
      case OPTIONAL -> check(schema.element(), ((Optional<?>) value).orElse(null));
      case RECORD, CLASS, ARRAY, COLLECTION, MAP -> {
        trail.enter(value, schema.sizeOf(value));
        checkContents(schema, value);
        trail.leave();
      }
      case PRIMITIVE, STRING, UUID, ENTITY, ENUM, OPAQUE -> {}
    }
  }

  private void checkContents(TypeSchema schema, Object value) {
    if (schema.hasFields()) {
      for (FieldSchema field : schema.fields) {
        trail.at(field);
        check(field.schema, field.get(value));
      }
    } else if (value instanceof Map<?, ?> map) {
      checkEach(schema.key(), map.keySet());
      checkEach(schema.element(), map.values());
    } else {
      checkEach(schema.element(), itemsOf(value));
    }
  }

  private void checkEach(TypeSchema schema, Collection<?> items) {
    int place = 0;
    for (Object item : items) {
      trail.at(place++);
      check(schema, item);
    }
  }

  private static String of(TypeSchema schema, @Nullable Object value) {
    if (value == null || !schema.mutable || schema.kind == Kind.OPAQUE) {
      return String.valueOf(value);
    } else if (schema.kind == Kind.SEALED) {
      TypeSchema.Member member = schema.memberOf(value);
      return member == null ? value.toString() : of(member.schema(), value);
    } else if (schema.kind == Kind.OPTIONAL) {
      return ((Optional<?>) value).map(present -> of(schema.element(), present)).toString();
    }
    return schema.hasFields() ? fields(schema, value) : items(schema, value);
  }

  private static String fields(TypeSchema schema, Object value) {
    // A class that has a text of its own keeps it.
    String own = schema.kind == Kind.CLASS ? String.valueOf(value.toString()) : "";
    if (!own.isEmpty() && !own.startsWith(value.getClass().getName() + "@")) {
      return own;
    }
    Joiner text = new Joiner(", ", Names.of(value.getClass()) + "[", "]");
    schema.fields.forEach(field -> text.add(field.name + "=" + of(field.schema, field.get(value))));
    return text.toString();
  }

  private static String items(TypeSchema schema, Object value) {
    if (value instanceof Map<?, ?> map) {
      Joiner text = new Joiner(", ", "{", "}");
      map.forEach(
          (key, item) -> text.add(of(schema.key(), key) + "=" + of(schema.element(), item)));
      return text.toString();
    }
    Joiner text = new Joiner(", ", "[", "]");
    itemsOf(value).forEach(item -> text.add(of(schema.element(), item)));
    return text.toString();
  }

  private static Collection<?> itemsOf(Object arrayOrCollection) {
    return arrayOrCollection instanceof Collection<?> collection
        ? collection
        : IntStream.range(0, Array.getLength(arrayOrCollection))
            .mapToObj(i -> Array.get(arrayOrCollection, i))
            .collect(toReadOnlyList());
  }
}
