package dev.colonnade.internal.data;

import dev.colonnade.internal.data.TypeSchema.Kind;
import dev.colonnade.internal.util.Names;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Shows data as {@code toString} would, if arrays and plain classes showed their contents. */
public final class DataText {
  private final Trail trail = new Trail();

  private DataText() {}

  public static String of(ColumnSchema column, @Nullable Object value) {
    DataText text = new DataText();
    text.trail.start(column);
    try {
      return text.of(column.schema(), value);
    } catch (DataFault cycleOrDepth) {
      return "(" + cycleOrDepth.problem + ")";
    }
  }

  private String of(TypeSchema schema, @Nullable Object value) {
    if (value == null || !schema.mutable || schema.kind == Kind.OPAQUE) {
      return String.valueOf(value);
    }
    if (schema.kind == Kind.SEALED) {
      TypeSchema.Member member = schema.memberOf(value);
      return member == null ? value.toString() : of(member.schema(), value);
    }
    if (schema.kind == Kind.OPTIONAL) {
      return ((Optional<?>) value).map(present -> of(schema.element(), present)).toString();
    }
    trail.enter(value);
    String text =
        schema.kind == Kind.RECORD || schema.kind == Kind.CLASS
            ? fields(schema, value)
            : items(schema, value);
    trail.leave();
    return text;
  }

  private String fields(TypeSchema schema, Object value) {
    StringJoiner text = new StringJoiner(", ", Names.of(value.getClass()) + "[", "]");
    for (FieldSchema field : schema.fields) {
      trail.at(field);
      text.add(field.name + "=" + of(field.schema, field.get(value)));
    }
    // A class that has a text of its own keeps it. It is asked only now, when there is no cycle.
    String own = schema.kind == Kind.CLASS ? value.toString() : "";
    return own.isEmpty() || own.startsWith(value.getClass().getName() + "@")
        ? text.toString()
        : own;
  }

  private String items(TypeSchema schema, Object value) {
    List<String> items = new ArrayList<>();
    if (value instanceof Map<?, ?> map) {
      map.forEach(
          (key, item) ->
              items.add(
                  item(schema.key(), key, items.size())
                      + "="
                      + item(schema.element(), item, items.size())));
      return "{" + String.join(", ", items) + "}";
    } else if (value instanceof Collection<?> collection) {
      collection.forEach(item -> items.add(item(schema.element(), item, items.size())));
    } else {
      for (int i = 0; i < Array.getLength(value); i++) {
        items.add(item(schema.element(), Array.get(value, i), i));
      }
    }
    return items.toString();
  }

  private String item(TypeSchema schema, @Nullable Object item, int place) {
    trail.at(place);
    return of(schema, item);
  }
}
