package dev.colonnade.tests.data.values;

import dev.colonnade.tests.data.values.Values.Point;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks into values by reflection, and so shares no mistake with the generated descriptions. */
final class Anatomy {
  private Anatomy() {}

  /** All that is state: classes, contents, and any order but that of hashes. */
  static String of(Object value) {
    List<Object> parts = partsOf(value);
    if (parts == null) {
      return value == null ? "null" : value.getClass().getSimpleName() + ":" + value;
    }
    Stream<String> texts = parts.stream().map(Anatomy::of);
    boolean byHash = value.getClass() == HashSet.class || value.getClass() == HashMap.class;
    return (value instanceof Map.Entry ? "" : value.getClass().getSimpleName())
        + (byHash ? texts.sorted() : texts).toList();
  }

  /** Changes everything mutable, which shows in whatever shares it. */
  static void wreck(Object value) {
    List<Object> parts = partsOf(value);
    if (parts != null) {
      parts.forEach(Anatomy::wreck);
    }
    if (value instanceof Collection<?> collection) {
      collection.clear();
    } else if (value instanceof Map<?, ?> map) {
      map.clear();
    } else if (value instanceof Point point) {
      point.x = 123;
    } else if (value != null && value.getClass().isArray()) {
      int length = Array.getLength(value);
      System.arraycopy(
          Array.newInstance(value.getClass().getComponentType(), length), 0, value, 0, length);
    }
  }

  private static List<Object> partsOf(Object value) {
    if (value instanceof Collection<?> collection) {
      return new ArrayList<>(collection);
    } else if (value instanceof Map<?, ?> map) {
      return new ArrayList<>(map.entrySet());
    } else if (value instanceof Map.Entry<?, ?> entry) {
      return Arrays.asList(entry.getKey(), entry.getValue());
    } else if (value instanceof Optional<?> optional) {
      return new ArrayList<>(optional.stream().toList());
    } else if (value != null && value.getClass().isArray()) {
      return IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).toList();
    } else if (value == null
        || value instanceof Enum<?>
        || value.getClass().getEnclosingClass() != Values.class) {
      return null;
    }
    return Stream.of(value.getClass().getDeclaredFields())
        .map(field -> read(field, value))
        .toList();
  }

  private static Object read(Field field, Object owner) {
    try {
      field.setAccessible(true);
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }
}
