package dev.colonnade.replication;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Counts the objects and cells that this module's objects keep, without the world's own. */
final class Footprint {
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private long cells;

  private Footprint() {}

  static long of(Object root) throws IllegalAccessException {
    Footprint footprint = new Footprint();
    footprint.add(root);
    return footprint.cells;
  }

  private void add(Object object) throws IllegalAccessException {
    if (object == null || object instanceof Number || !seen.add(object)) {
      return;
    }
    cells += object.getClass().isArray() ? Array.getLength(object) : 1;
    cells += object instanceof BitSet bits ? bits.size() / Long.SIZE : 0;
    for (Object part : partsOf(object)) {
      add(part);
    }
  }

  private static Collection<?> partsOf(Object object) throws IllegalAccessException {
    if (object instanceof Object[] array) {
      return Arrays.asList(array);
    } else if (object instanceof Collection<?> collection) {
      return collection;
    } else if (object instanceof Map<?, ?> map) {
      return List.of(map.keySet(), map.values());
    }
    List<Object> parts = new ArrayList<>();
    for (Class<?> type = object.getClass();
        type.getPackage() == Footprint.class.getPackage();
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
          field.setAccessible(true);
          parts.add(field.get(object));
        }
      }
    }
    return parts;
  }
}
